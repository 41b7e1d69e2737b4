import { getOrSet } from '../../support/collections.ts';
import { escapeHtml } from '../html.ts';

export const SPREADSHEET_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

/** Positions in the workbook's list of cell formats. */
export const STYLE = { general: 0, header: 1, text: 2, date: 3, dateTime: 4 };

const TEXT_FORMAT = 49;
const FIRST_CUSTOM_FORMAT = 164;
const CURRENCY =
  /(?<![A-Z])[A-Z]{0,2}\p{Sc}|[円元]|zł|Kč|\bkr\b|(?<![A-Z])(USD|EUR|GBP|JPY|CNY|CHF|CAD|AUD|INR|SEK|NOK|DKK|PLN)(?![A-Z])/u;

/** The number formats that a workbook's cells turn out to need. */
export class Styles {
  private readonly custom = new Map([
    ['yyyy\\-mm\\-dd', STYLE.date],
    ['yyyy\\-mm\\-dd\\ hh:mm:ss', STYLE.dateTime],
  ]);

  /** Shows the amount with the currency that its page gave it. */
  money(text: string, amount: number): number {
    const currency = CURRENCY.exec(text);
    const digits = Number.isInteger(amount) && !/[.,]00(?!\d)/.test(text) ? '#,##0' : '#,##0.00#';
    const symbol = currency ? `"${currency[0]}"` : '';
    const format = currency && currency.index > text.search(/\d/) ? `${digits}\\ ${symbol}` : symbol + digits;
    return getOrSet(this.custom, format, () => STYLE.date + this.custom.size);
  }

  xml(): string {
    const format = (id: number, font = 0) =>
      `<xf numFmtId="${id}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
    const font = (weight: string) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;
    const list = (name: string, items: string[]) => `<${name} count="${items.length}">${items.join('')}</${name}>`;
    const codes = [...this.custom.keys()].map((code, index) => ({ id: FIRST_CUSTOM_FORMAT + index, code }));
    const parts = [
      list(
        'numFmts',
        codes.map(({ id, code }) => `<numFmt numFmtId="${id}" formatCode="${escapeHtml(code)}"/>`),
      ),
      list('fonts', [font(''), font('<b/>')]),
      list(
        'fills',
        ['none', 'gray125'].map((type) => `<fill><patternFill patternType="${type}"/></fill>`),
      ),
      list('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
      list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
      list('cellXfs', [format(0), format(TEXT_FORMAT, 1), format(TEXT_FORMAT), ...codes.map(({ id }) => format(id))]),
      list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    ];
    return `<styleSheet xmlns="${SPREADSHEET_NAMESPACE}">${parts.join('')}</styleSheet>`;
  }
}
