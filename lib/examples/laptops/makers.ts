/** Five makers, each with its own way of writing a specification table. */
import { each } from '../markup.ts';

export interface Laptop {
  name: string;
  cpu: string;
  os: string;
  memory: string;
  storage: string;
  display: string;
  kilograms: string;
  hours: number;
}

export interface Maker {
  name: string;
  colour: string;
  /** The names of its product lines. Each has a page. */
  lines: string[];
  modelsOnPage: number;
  body(models: Laptop[]): string;
}

const rows = (pairs: string[][], open = '<th>', close = '</th>') =>
  each(pairs, ([label, value]) => `<tr>${open}${label}${close}<td>${value}</td></tr>`);

export const MAKERS: Maker[] = [
  {
    name: 'Kestrel',
    colour: '#9a3412',
    lines: ['Air 13', 'Air 15', 'Studio 14', 'Studio 16'],
    modelsOnPage: 1,
    body: ([model]) => `<h1>${model.name}</h1><p>Made for the train, the café and the last row of the lecture hall.</p>
<table class="spec">${rows([
      ['CPU', model.cpu],
      ['OS', model.os],
      ['Memory', model.memory],
      ['Storage', model.storage],
      ['Display', model.display],
      ['Weight', `${model.kilograms} kg`],
    ])}</table>`,
  },
  {
    name: 'Norvik',
    colour: '#1d4ed8',
    lines: ['Fjord', 'Tundra', 'Skerry'],
    modelsOnPage: 3,
    body: (models) => {
      const row = (label: string, valueOf: (model: Laptop) => string | number) =>
        `<tr>${label}${models.map((model) => `<td align="center"><font size="2">${valueOf(model)}</font></td>`).join('')}</tr>`;
      return `<h1>Compare the range</h1><table class="spec">
${row('<td colspan="2"></td>', ({ name }) => `<b>${name}</b>`)}
<tr><td colspan="2"><b>Operating system</b></td><td colspan="${models.length}" align="center">${models[0].os}</td></tr>
${row('<td colspan="2"><b>Processor</b></td>', ({ cpu }) => cpu)}
${row('<td rowspan="2"><b>Capacity</b></td><td><b>Memory</b></td>', ({ memory }) => memory)}
${row('<td><b>Drive</b></td>', ({ storage }) => storage)}
${row('<td colspan="2"><b>Weight (kg)</b></td>', ({ kilograms }) => kilograms)}
${row('<td colspan="2"><b>Battery life</b></td>', ({ hours }) => `${hours} hours<sup>*</sup>`)}</table><p>* Playing video at half brightness.</p>`;
    },
  },
  {
    name: 'Hibari',
    colour: '#047857',
    lines: ['Note 12', 'Note 14', 'Tsubasa'],
    modelsOnPage: 1,
    body: ([model]) => {
      const specs = [
        ['製品名', model.name],
        ['ＣＰＵ', model.cpu],
        ['ＯＳ', model.os],
        ['メモリー', model.memory],
        ['質量', `約${model.kilograms} kg`],
      ];
      return `<table width="100%"><tr><td width="130" valign="top"><a href="/">ホーム</a><br><a href="/pc/">パソコン</a><br><a href="/support/">サポート</a></td>
<td><h2>主な仕様</h2><table class="spec">${rows(specs, '<td bgcolor="#e5efe9">', '</td>')}</table></td></tr></table>`;
    },
  },
  {
    name: 'Alder',
    colour: '#6d28d9',
    lines: ['Book', 'Book Pro', 'Slate'],
    modelsOnPage: 1,
    body: ([model]) => {
      const specs = [
        ['Weight:', `${model.kilograms} kg`],
        ['Battery life:', `${model.hours} hours`],
        ['Processor:', `<a href="/chips">${model.cpu}</a>`],
        ['Operating System:', model.os],
        ['RAM:', model.memory],
      ];
      return `<h1>${model.name}</h1><dl>${each(specs, ([term, value]) => `<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
    },
  },
  {
    name: 'Quarry',
    colour: '#334155',
    lines: ['Field', 'Office', 'Campus'],
    modelsOnPage: 4,
    body: (models) => `<h1>Price list</h1><table class="spec">
<thead><tr><th>Model<th>CPU<th>Memory<th>OS<th>Weight [kg]</thead>
${each(models, ({ name, cpu, memory, os, kilograms }) => `<tr><td>${name}<td>${cpu}<td>${memory}<td>${os}<td>${kilograms}`)}</table>`,
  },
];
