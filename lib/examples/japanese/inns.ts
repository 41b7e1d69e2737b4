/** Made-up hot spring inns. Texts are patterns for `Dice.phrase`. */
import { Dice } from '../dice.ts';

export interface Inn {
  path: string;
  name: string;
  region: string;
  spring: string;
  price: string;
  paragraphs: string[];
  facts: [string, string][];
}

const PREFECTURES: Record<string, string[]> = {
  東北: ['青森県', '秋田県', '山形県', '岩手県'],
  関東: ['群馬県', '栃木県', '神奈川県'],
  中部: ['長野県', '岐阜県', '新潟県', '静岡県'],
  近畿: ['兵庫県', '和歌山県', '奈良県'],
  九州: ['大分県', '熊本県', '鹿児島県'],
};

export const REGIONS = Object.keys(PREFECTURES);

const NAMES = '月見 白樺 紅葉 清流 朝霧 山吹 若竹 蛍火 雪椿 松風'.split(' ');
const KINDS = ['荘', '館', '亭', 'の宿', '旅館'];
const SPRINGS = ['単純温泉', '硫黄泉', '炭酸水素塩泉', '塩化物泉', '含鉄泉'];

const PARAGRAPHS = [
  '{name}は、{渓谷を見下ろす高台|ぶなの森の奥|古い宿場町の外れ|棚田の広がる山あい|静かな湖のほとり}に{たたずむ|建つ|ある}{小さな湯宿|木造三階建ての宿|家族で営む宿}です。{創業|開湯}から{40-180}年、{湯治客に親しまれてきました|文人たちも逗留しました|昔ながらのもてなしを守っています}。',
  '{自家源泉|敷地内|裏山}から{湧く|引く}{spring}は{肌あたりがやわらかく|体の芯から温まり|ほのかに香り}、{長湯にも向いています|湯冷めしにくいと評判です|旅の疲れをほぐします}。{檜の内湯|岩造りの露天風呂|川沿いの貸切風呂}からは、{満天の星|対岸の紅葉|雪をかぶった山並み|朝もやの谷}が{望めます|楽しめます|眺められます}。',
  '夕食は{囲炉裏で焼く岩魚|地元の和牛の陶板焼き|朝採りの山菜の天ぷら|手打ちそばと季節の小鉢}が{自慢です|名物です|人気です}。{女将が漬けた野菜|釜で炊いた新米|蔵元から届く地酒}も{ぜひお試しください|好評です|忘れられない味です}。',
];

/** With the share of inns that state each. */
const FACTS: [string, string, number][] = [
  ['源泉温度', '{39-78}度', 1],
  ['客室数', '{6-42}室', 1],
  ['交通', '最寄り駅から{バス|送迎車|タクシー}で{8-55}分', 1],
  ['日帰り入浴', '{5-9}00円', 0.6],
  ['駐車場', '{10-60}台（無料）', 0.8],
];

export function inns(): Inn[] {
  const dice = new Dice(37);
  const names = NAMES.flatMap((name) => KINDS.map((kind) => name + kind));
  return dice.several(names, names.length).map((name, index) => {
    const region = REGIONS[index % REGIONS.length];
    const spring = dice.pick(SPRINGS);
    const place = dice.pick(PREFECTURES[region]) + dice.phrase('{北|南|奥|上|西}{霧沢|鹿瀬|湯ノ森|星川|杉ヶ谷}{町|村}');
    const stated = FACTS.filter(([, , share]) => dice.chance(share));
    return {
      path: `yado/${index + 101}.html`,
      name,
      region,
      spring,
      price: dice.phrase('{9-38},{0|5|8}00円'),
      paragraphs: PARAGRAPHS.map((paragraph) => dice.phrase(paragraph, { name, spring })),
      facts: [
        ['所在地', place],
        ['泉質', spring],
        ...stated.map(([label, pattern]): [string, string] => [label, dice.phrase(pattern)]),
      ],
    };
  });
}
