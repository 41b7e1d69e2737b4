/** Seeded values for made-up pages. */
import { seededRandom } from '../support/random.ts';

const words = (list: string) => list.split(' ');

const QUALITIES = words(
  'Amber Brisk Copper Dusky Elder Fallow Gilded Hollow Ivory Jade Keen Lunar Misty Noble Olive Quiet Rustic Silver',
);
const THINGS = words(
  'Kettle Lantern Satchel Compass Teapot Blanket Easel Hammock Journal Mirror Planter Stool Trivet Vase',
);
const MAKERS = words(
  'Ashby Brandt Corwin Delacroix Eklund Farrow Grantham Hoshino Ibarra Jensen Kovacs Lindqvist Moreau Novak Okafor Petrov',
);
const GIVEN_NAMES = words(
  'Anna Boris Clara David Elena Felix Grace Henry Irene Jonas Laura Martin Nora Oscar Paula Victor',
);
const TOWNS = words(
  'Bristol Denver Geneva Kyoto Lisbon Madrid Nairobi Oslo Prague Quebec Seattle Turin Utrecht Vienna Warsaw Zagreb',
);

export function madeUp(seed: number) {
  const random = seededRandom(seed);
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const pick = <T>(items: readonly T[]): T => items[between(0, items.length - 1)];
  return {
    between,
    pick,
    product: () => `${pick(QUALITIES)} ${pick(THINGS)}`,
    maker: () => pick(MAKERS),
    person: () => `${pick(GIVEN_NAMES)} ${pick(MAKERS)}`,
    town: () => pick(TOWNS),
    price: () => `$${between(5, 240)}.${between(10, 99)}`,
  };
}

export type MadeUp = ReturnType<typeof madeUp>;
