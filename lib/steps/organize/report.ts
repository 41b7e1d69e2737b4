import { buildNetwork } from '../../associations/network.ts';
import { organizeNetwork } from '../../associations/organize.ts';
import type { PageReading } from '../../associations/reading.ts';
import { classesOf, type Settings } from '../../associations/settings.ts';
import { countAll } from '../../support/collections.ts';
import { counted } from '../../support/strings.ts';
import type { ReportContext } from '../step.ts';
import { columnsOf, tableRow } from './table.ts';

export function report({ params, fitted, emit }: ReportContext<Settings, PageReading[]>) {
  return {
    finish() {
      const network = buildNetwork(
        fitted.flatMap(({ model }) => model),
        params,
      );
      const rows = organizeNetwork(network, params);
      const names = new Map(fitted.flatMap(({ pages }) => pages.map(({ id, name }) => [id, name] as const)));
      for (const row of rows)
        emit(
          'organized',
          tableRow(row, (page) => names.get(page) ?? page),
        );
      const instances = countAll(network.units.map((unit) => unit.class));
      const keyword = params.keyword.trim();
      const homes = rows.filter(({ home }) => home !== null).length;
      const found = `${counted(rows.length, 'row')} by ${params.items[0]}${keyword && ` for “${keyword}”`} from ${counted(names.size, 'page')}`;
      return {
        headline: `${found}${homes ? `; ${homes.toLocaleString('en-US')} with a page of their own` : ''}.`,
        summary: {
          rows: rows.length,
          firstUnit: rows.at(0)?.instance.unit ?? null,
          units: network.units.length,
          associations: network.associationCount,
          classes: classesOf(params).map((unitClass) => ({
            name: unitClass.name,
            instances: instances.get(unitClass) ?? 0,
          })),
        },
        tables: { organized: { title: `By ${params.items[0]}`, columns: columnsOf(params.items) } },
      };
    },
  };
}
