import { foldText } from '../support/strings.ts';

const UNIT = new RegExp(
  '^(?:in )?(?:[kmgtcµμn]?(?:g|m|b|hz|w|wh|v|a|ah|s|l|bps|px|j|cal)[²³23]?|kib|mib|gib|lbs?|oz|in|inch(?:es)?|ft|mi|h|hrs?|hours?|' +
    'min(?:utes?)?|sec(?:onds?)?|days?|years?|km/h|mph|rpm|dpi|db|°[cf]|%|\\p{Sc}|usd|eur|gbp|jpy|"|[千万億]?[円人個台件]|時間|分|秒|インチ|型)$',
  'u',
);

const NAME_LABEL =
  /^(?:(?:product|model|item)(?:name|no|number)?|name|title|製品名?|商品名|品名|機種名?|モデル名?|型番|型名|名称|名前)$/;

/** An attribute as written, in its name and the unit that brackets give it. Other brackets belong to the name. */
export function splitUnit(written: string): { name: string; unit?: string } {
  const bracketed = /^(.+?)\s*[(（[［【]([^()（）[\]]{1,12})[)）\]］】]$/u.exec(written);
  const unit = bracketed?.[2].trim();
  return bracketed && unit && UNIT.test(foldText(unit))
    ? { name: bracketed[1], unit: unit.replace(/^in /i, '') }
    : { name: written };
}

/** The same for spellings that differ in case, width, spacing, punctuation or a bracketed unit. */
export function attributeKey(written: string): string {
  const name = foldText(splitUnit(written.replace(/\s*[:：]$/, '')).name);
  // C, C++ and C# are three things, as are "Change" and "Change %".
  return name.replace(/[^\p{L}\p{M}\p{N}+#%]+/gu, '').replace(/(?<=[ァ-ヴ]{3})ー$/, '') || name;
}

/** Whether the values under this label are the names of the things described. */
export function isNameLabel(label: string): boolean {
  return label.length < 20 && NAME_LABEL.test(attributeKey(label));
}
