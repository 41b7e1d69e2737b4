/** A small corpus for each capability. Each departs from the structured one in that respect alone, as far as it can. */
import { shuffled } from '../../support/random.ts';
import type { Example } from '../../wrappers/method.ts';
import { madeUp, type MadeUp } from '../made-up.ts';
import { mark, markedExample, NEXT_RECORD } from '../marked-page.ts';
import { CAPABILITY_NAMES, type Capability } from './capability.ts';

const TRAINING_PAGES = 18;
const TEST_PAGES = 10;
const PRODUCT = ['name', 'maker', 'town', 'price'];

const shopPage = (body: string) => `<html><head><title>Corner Shop</title></head><body>
<h1>Corner Shop</h1>
<p>Goods for the home</p>
${body}
<hr><p>Open every day</p>
</body></html>`;

const productLines = (any: MadeUp) => [
  `<li>Item: <b>${mark('name', any.product())}</b></li>`,
  `<li>Maker: <i>${mark('maker', any.maker())}</i></li>`,
  `<li>Town: <u>${mark('town', any.town())}</u></li>`,
  `<li>Price: <tt>${mark('price', any.price())}</tt></li>`,
];

const productPage = (lines: string[]) => shopPage(`<ul>\n${lines.join('\n')}\n</ul>`);

function advert(any: MadeUp): string {
  const [name, town, price] = [mark('name', any.product()), mark('town', any.town()), mark('price', any.price())];
  const remark = () => any.pick(['', 'barely used. ', 'like new!<br>', 'some scratches, ', 'no offers. ']);
  const item = any.pick([`<b>${name}</b> - `, `For sale: ${name}, `, `Selling my ${name}. `]);
  const place = any.pick([`pickup in ${town}. `, `Location: ${town}<br>`]);
  const cost = any.pick([`asking ${price} `, `Price: <b>${price}</b> `, `only ${price} `]);
  return shopPage(
    `<p>${item}${remark()}${place}${remark()}${cost}call ${any.between(100, 999)}-${any.between(1000, 9999)}</p>`,
  );
}

function appointment(any: MadeUp): string {
  const [person, company] = [
    mark('person', any.person()),
    mark('company', `${any.maker()} ${any.pick(['Corp', 'Group', 'Labs'])}`),
  ];
  const post = any.pick(['president', 'chairman', 'treasurer', 'director']);
  const news = any.pick([
    `${person} was named ${post} of ${company} on Monday.`,
    `The board of ${company} has appointed ${person} as its new ${post}.`,
    `${person} will join ${company} as ${post} next month.`,
  ]);
  const aside = () =>
    any.pick([
      `Shares rose in ${any.town()}.`,
      `Analyst ${any.person()} welcomed the move.`,
      'The market was quiet.',
      'No pay was disclosed.',
    ]);
  return `${any.pick(['', `${aside()} `])}${news} ${aside()}\n`;
}

function productList(any: MadeUp): string {
  const row = () =>
    `<li><b>${mark('name', any.product())}</b> by <i>${mark('maker', any.maker())}</i> of <u>${mark('town', any.town())}</u> at <tt>${mark('price', any.price())}</tt></li>\n`;
  return shopPage(`<ul>\n${Array.from({ length: any.between(2, 5) }, row).join(NEXT_RECORD)}</ul>`);
}

const GENERATORS: Record<Capability, { fields: string[]; page: (any: MadeUp, index: number) => string }> = {
  structured: { fields: PRODUCT, page: (any) => productPage(productLines(any)) },
  'semi-structured': { fields: ['name', 'town', 'price'], page: advert },
  'free-text': { fields: ['person', 'company'], page: appointment },
  'multi-slot': { fields: PRODUCT, page: productList },
  missing: {
    fields: PRODUCT,
    page: (any, index) =>
      productPage(productLines(any).filter((_, line) => ![[], [1], [2], [1, 2]][index % 4].includes(line))),
  },
  permuted: {
    fields: PRODUCT,
    page(any, index) {
      // Six orders in turn, so that the training pages show every order that the test pages have.
      return productPage(shuffled(productLines(any), 1 + (index % 6)));
    },
  },
};

export function corpusFor(capability: Capability): { fields: string[]; training: Example[]; test: Example[] } {
  const { fields, page } = GENERATORS[capability];
  const any = madeUp(1 + CAPABILITY_NAMES.indexOf(capability));
  const examples = Array.from({ length: TRAINING_PAGES + TEST_PAGES }, (_, index) =>
    markedExample(
      `${capability}-${index + 1}.${capability === 'free-text' ? 'txt' : 'html'}`,
      page(any, index),
      fields,
    ),
  );
  return { fields, training: examples.slice(0, TRAINING_PAGES), test: examples.slice(TRAINING_PAGES) };
}
