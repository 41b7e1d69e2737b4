import { placeLabels } from '../../wrappers/labels/place.ts';
import { pageLabelOf } from '../../wrappers/labels/stored.ts';
import { Dice } from '../dice.ts';
import type { ExampleCorpus } from '../example.ts';
import { slugOf } from '../markup.ts';
import { MAKERS, type Laptop, type Maker } from './makers.ts';

const NOTE = `Five makers describe their laptops in five ways: a row an attribute, a row a model, merged cells, a table inside a layout table, and no table at all.

One page of each maker is labelled below with its CPU, OS and weight. No one LR wrapper fits all those labels, because the makers put different strings around a value. Reading each table as (attribute, entity, value) needs no labels, and gives every model.`;

function laptop(dice: Dice, name: string, os: string): Laptop {
  return {
    name,
    os,
    cpu: dice.phrase('{Corvid|Halcyon} {C5|C7|X3|X9} {2.1|2.4|2.8|3.2} GHz'),
    memory: dice.phrase('{8|16|32} GB'),
    storage: dice.phrase('{256 GB|512 GB|1 TB} SSD'),
    display: dice.phrase('{13.3|14|15.6} in, {1920 × 1200|2560 × 1600}'),
    kilograms: (dice.between(89, 215) / 100).toFixed(2),
    hours: dice.between(9, 22),
  };
}

function pageOf(maker: Maker, line: string, models: Laptop[]): string {
  const host = `${slugOf(maker.name)}.example`;
  return `<!doctype html>
<html><head><meta charset="utf-8"><title>${line} | ${maker.name}</title>
<link rel="canonical" href="https://${host}/${slugOf(line)}">
<style>body{font:15px/1.5 system-ui,sans-serif;margin:0;color:#1f2937}header{background:${maker.colour};color:#fff;padding:14px 24px;font-weight:700}
main{padding:8px 24px 24px}.spec{border-collapse:collapse}.spec td,.spec th{border:1px solid #d1d5db;padding:6px 12px}th{text-align:left;background:#f3f4f6}
dl div{display:flex;padding:6px 0;border-bottom:1px solid #e5e7eb}dt{width:150px;color:${maker.colour}}</style></head>
<body><header>${maker.name}</header><main>${maker.body(models)}</main></body></html>`;
}

function catalogue() {
  const dice = new Dice(2004);
  return MAKERS.flatMap((maker) =>
    maker.lines.map((line, index) => {
      const os = dice.pick(['Lumen 12 Home', 'Lumen 12 Pro', 'Tern Linux 24']);
      const names = Array.from(
        { length: maker.modelsOnPage },
        (_, model) => `${maker.name} ${line}${maker.modelsOnPage > 1 ? ` ${model + 3}00` : ''}`,
      );
      const models = names.map((name) => laptop(dice, name, os));
      return {
        name: `${slugOf(maker.name)}/${slugOf(line)}.html`,
        content: pageOf(maker, line, models),
        models,
        isLabelled: index === 0,
      };
    }),
  );
}

/** What the pages say, for tests to check the comparison table against. */
export const laptops = (): Laptop[] => catalogue().flatMap(({ models }) => models);

export default {
  title: 'Laptop specifications',
  description: 'Five makers’ tables joined into one, where delimiters fail and triples succeed.',
  files: () => catalogue().map(({ name, content }) => ({ name, content })),
  cells(pages) {
    const typed = catalogue()
      .filter(({ isLabelled }) => isLabelled)
      .map(({ name, models }) => ({
        page: name,
        complete: true,
        records: models.map(({ cpu, os, kilograms }) => ({ CPU: cpu, OS: os, Weight: kilograms })),
      }));
    const { fields, examples } = placeLabels(pages, typed);
    const attributes = [
      { name: 'CPU', synonyms: ['Processor'] },
      { name: 'OS', synonyms: ['Operating system'] },
      { name: 'Weight', synonyms: ['質量'] },
    ];
    const [first, second] = catalogue().findLast(({ isLabelled }) => isLabelled)!.models;
    return [
      { id: 'about', step: 'note', params: { text: NOTE } },
      { id: 'tables', step: 'tables', inputs: ['corpus'], params: { attributes } },
      {
        id: 'together',
        step: 'corpus',
        title: 'All makers as one site',
        params: { sites: Object.fromEntries(pages.map(({ id }) => [id, 'All makers'])) },
      },
      {
        id: 'label',
        step: 'label',
        inputs: ['together'],
        title: 'One LR wrapper for all makers',
        params: { method: 'lr', fields, labels: examples.map((example) => pageLabelOf(example)) },
      },
      {
        id: 'search',
        step: 'search',
        inputs: ['corpus'],
        params: { queries: [`'${first.name}':'${first.cpu}', '${second.name}':?`] },
      },
    ];
  },
} satisfies ExampleCorpus;
