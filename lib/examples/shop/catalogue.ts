/** The made-up stock of an outdoor shop. Texts are patterns for `Dice.phrase`. */
import { Dice } from '../dice.ts';
import { slugOf } from '../markup.ts';

export interface Category {
  name: string;
  product: string;
  /** In whole pounds. */
  prices: [number, number];
  /** SVG in a square of 120, filled with the product's colour. */
  shape: string;
  specifications: Record<string, string>;
  sentences: string[];
}

export interface Product {
  name: string;
  path: string;
  sku: string;
  brand: string;
  category: Category;
  colour: { name: string; value: string };
  price: string;
  /** Set for a product on sale. */
  formerPrice?: string;
  stock: number;
  rating: string;
  description: string[];
  specifications: [string, string][];
  reviews: { author: string; text: string }[];
}

export const CATEGORIES: Category[] = [
  {
    name: 'Backpacks',
    product: '{Daypack|Trekking Pack|Roll-Top Pack|Summit Pack}',
    prices: [39, 189],
    shape:
      '<rect x="32" y="26" width="56" height="76" rx="20"/><path d="M50 27v-9h20v9" fill="none" stroke="#333" stroke-width="4"/><rect x="42" y="68" width="36" height="24" rx="5" fill="#fff" opacity=".35"/>',
    specifications: {
      Weight: '{480-1650} g',
      Material: '{Recycled nylon|Waxed canvas|Ripstop polyester}',
      Capacity: '{16-65} litres',
    },
    sentences: [
      '{A sprung mesh|A moulded foam|An adjustable} back {keeps air moving|spreads the load|stays comfortable} on {long climbs|hot afternoons|the walk to the station}.',
      '{Two hip pockets|The lid pocket and side sleeves|Stretch panels on each side} {hold|swallow|leave room for} {a map and gloves|lunch and a phone|a wet jacket}.',
      '{We loaded it with|Our testers carried|It rides well with} {6-14} kg {over the Cairngorms|along the coast path|through a week of rain}.',
    ],
  },
  {
    name: 'Tents',
    product: '{Tunnel Tent|Dome Tent|Trail Shelter|Ridge Tent}',
    prices: [119, 649],
    shape: '<path d="M10 96 60 24l50 72z"/><path d="M44 96l16-46 16 46z" fill="#222" opacity=".55"/>',
    specifications: {
      Weight: '{890-3400} g',
      Material: '{Silicone nylon|Ripstop polyester|Polycotton}',
      Sleeps: '{1-4}',
    },
    sentences: [
      '{Colour-coded poles|Pre-bent alloy poles|Clips in place of sleeves} {get it up|mean it pitches|have it standing} in {3-9} minutes, {even in gloves|even after dark|with one pair of hands}.',
      'The {porch|side vestibule|front awning} {takes|shelters|has space for} {boots and two packs|a stove and a dog|all the wet gear}.',
      '{It stood firm in|We slept through|The guylines shrugged off} gusts of {35-60} mph {on Dartmoor|above Glen Etive|on a Hebridean beach}.',
    ],
  },
  {
    name: 'Jackets',
    product: '{Rain Shell|Down Jacket|Fleece|Wind Smock}',
    prices: [49, 329],
    shape:
      '<path d="M46 20h28l24 14 10 52-14 3-8-34v47H34V55l-8 34-14-3 10-52z"/><path d="M60 22v80" stroke="#fff" stroke-width="2" opacity=".6"/>',
    specifications: {
      Weight: '{140-720} g',
      Material: '{Recycled nylon|Merino blend|Ripstop polyester}',
      Fit: '{Regular|Athletic|Relaxed}',
    },
    sentences: [
      'The {wired hood|high collar|dropped hem} {shuts out|turns away|keeps off} {sideways rain|spindrift|a cold easterly}.',
      '{Long side zips|Underarm vents|Breathable back panels} {dump heat|clear the steam|cool you down} {on the way up|when the pace lifts|between showers}.',
      'It {packs into its own pocket|rolls up small|squashes down} {to the size of a grapefruit|and lives at the bottom of a pack|for the days you hope not to need it}.',
    ],
  },
  {
    name: 'Lanterns',
    product: '{Camp Lantern|Storm Lamp|Table Light|Tent Light}',
    prices: [14, 79],
    shape:
      '<path d="M44 32a16 16 0 0 1 32 0" fill="none" stroke="#333" stroke-width="3"/><rect x="38" y="30" width="44" height="72" rx="9"/><rect x="44" y="44" width="32" height="42" rx="6" fill="#ffe9a8"/>',
    specifications: {
      Weight: '{70-540} g',
      Material: '{Aluminium|Recycled plastic|Brass and glass}',
      Brightness: '{90-900} lumens',
    },
    sentences: [
      '{One charge|A full battery|Its lowest setting} {lasts|gives you|runs for} {18-140} hours, {enough for a long weekend|with a gauge that tells the truth|and it tops up a phone too}.',
      'The {warm|amber|diffused} light {is easy to read by|does not wake the children|draws fewer midges}.',
      '{Hang it from|Clip it to|Hook it over} {the ridge line|a branch|the boot lid} {while you cook|for a late pitch|and deal the cards}.',
    ],
  },
  {
    name: 'Bottles',
    product: '{Vacuum Flask|Trail Bottle|Filter Bottle|Tea Flask}',
    prices: [9, 54],
    shape:
      '<rect x="50" y="14" width="20" height="14" rx="3" fill="#333"/><rect x="41" y="28" width="38" height="78" rx="13"/><rect x="47" y="42" width="5" height="48" rx="2" fill="#fff" opacity=".4"/>',
    specifications: {
      Weight: '{95-480} g',
      Material: '{Stainless steel|Titanium|Recycled plastic}',
      Capacity: '{0.5|0.75|1|1.5} litres',
    },
    sentences: [
      'The {wide mouth|smooth neck|two-part lid} {takes ice cubes|is easy to scrub|pours without dribbling} and {never holds a taste|opens with mittens on|seals in half a turn}.',
      '{We dropped it|It has been dropped|Ours fell} {4-30} times {onto granite|from a moving bicycle|down a scree slope} {without a leak|and kept its shape|with barely a scuff}.',
      'It {slides into|fits|sits snugly in} {a side pocket|a bike cage|a kayak hatch} {without rattling|with room to spare|and stays put}.',
    ],
  },
  {
    name: 'Boots',
    product: '{Hill Boot|Approach Boot|Winter Boot|Trail Boot}',
    prices: [79, 279],
    shape:
      '<path d="M24 26h34l4 32 36 16q8 4 8 18H22z"/><rect x="20" y="90" width="88" height="10" rx="4" fill="#333"/><path d="M48 42h12M50 52h12M56 62h12" stroke="#fff" stroke-width="3"/>',
    specifications: {
      Weight: '{640-1900} g',
      Material: '{Nubuck leather|Suede and mesh|Full-grain leather}',
      Fit: '{Regular|Wide|Narrow}',
    },
    sentences: [
      '{Deep lugs|Sticky rubber soles|Widely spaced studs} {bite into|hold on|find grip on} {wet slate|steep grass|frozen mud}.',
      '{A padded cuff|The locking lace hooks|A cork footbed} {spared us blisters|kept heels in place|felt broken in} {from the first mile|on every descent|all the way to Cape Wrath}.',
      '{Expect|We saw|Count on} about {600-1400} miles before {the first resole|the tread wears smooth|they need a cobbler}.',
    ],
  },
];

const PRODUCTS_PER_CATEGORY = 20;
const BRANDS = ['Alder Works', 'Brackenridge', 'Corrie', 'Northing', 'Tarn Supply', 'Wayfell'];
const MODELS =
  'Askival Bowfell Cadair Dunlin Eskdale Fulmar Glyder Harrier Islay Jura Kinder Lomond Merlin Nevis Orsay Plover Quinag Rannoch Skiddaw Tryfan Ullock Vorlich Whinchat Yarrow'.split(
    ' ',
  );
const COLOURS = Object.entries({
  Moss: '#5b7f4a',
  Rust: '#b5562f',
  'Slate blue': '#4a6785',
  Ochre: '#cf9a2c',
  Heather: '#7d5a8c',
  Teal: '#2b7f80',
}).map(([name, value]) => ({ name, value }));

/** Each is missing from some products. */
const OPTIONAL_SPECIFICATIONS = { 'Made in': '{Portugal|Vietnam|Scotland|Italy|Taiwan}', Warranty: '{2-10} years' };

const OPENING =
  '{brand} {made|designed|built} the {model} for {long weekends in the hills|people who go out whatever the forecast|fast and light trips|a first season of wild camping|years of hard use}.';
const REVIEW =
  '{Took it to|Bought it for|Used it daily in|First outing was} {Skye|the Lakes|Norway|the Pyrenees|Snowdonia|Iceland} {in March|last autumn|over Easter|in a heatwave}. {No complaints at all|Lighter than I expected|Well made, if a little dear|Better than the one it replaced|The colour is darker than pictured}.';

export function products(): Product[] {
  const dice = new Dice(11);
  return CATEGORIES.flatMap((category) =>
    dice.several(MODELS, PRODUCTS_PER_CATEGORY).map((model) => productOf(dice, category, model)),
  );
}

function productOf(dice: Dice, category: Category, model: string): Product {
  const name = `${model} ${dice.phrase(category.product)}`;
  const [brand, colour, pounds] = [dice.pick(BRANDS), dice.pick(COLOURS), dice.between(...category.prices)];
  const pence = dice.pick(['00', '50', '95']);
  const optional = Object.entries(OPTIONAL_SPECIFICATIONS).filter(() => dice.chance(0.7));
  const specifications = [...Object.entries(category.specifications), ['Colour', colour.name], ...optional];
  const [first, ...rest] = dice.several(category.sentences, 3).map((sentence) => dice.phrase(sentence));
  return {
    name,
    path: `products/${slugOf(name)}.html`,
    sku: `00${CATEGORIES.indexOf(category) + 1}${MODELS.indexOf(model) + 10}${dice.between(10, 99)}`,
    brand,
    category,
    colour,
    price: `${pounds}.${pence}`,
    formerPrice: dice.chance(0.22) ? `${Math.ceil(pounds * 1.3)}.${pence}` : undefined,
    stock: dice.chance(0.1) ? 0 : dice.between(2, 48),
    rating: (dice.between(34, 50) / 10).toFixed(1),
    description: [`${dice.phrase(OPENING, { brand, model })} ${first}`, rest.join(' ')],
    specifications: specifications.map(([label, pattern]) => [label, dice.phrase(pattern)]),
    reviews: Array.from({ length: dice.between(0, 3) }, () => ({
      author: dice.personName(),
      text: dice.phrase(REVIEW),
    })),
  };
}
