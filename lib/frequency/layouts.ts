/** Tells a layout of its own from a part that some pages add to a common one, by the markup that pages are built of. */
import { countAll, getOrSet } from '../support/collections.ts';
import { sample } from '../support/random.ts';

const SIDE_SAMPLE = 6;
const READ_LENGTH = 150_000;
const CORE_SUPPORT = 0.8;
/**
 * Another layout lacks some of this one's markup, has some of its own, and the two come to much; or it lacks nearly
 * all. A page without an optional part lacks some too, but has nothing in its place.
 */
const [LACKS_SOME, OWNS_SOME, DIFFERS_MUCH, LACKS_MOST] = [0.22, 0.1, 0.45, 0.7];
const AGREEMENT = 0.8;

/** The kinds of element on a page: tag and first class, less digits. Without classes, the attributes' names serve. */
function skeletonOf(source: string): Set<string> {
  const skeleton = new Set<string>();
  for (const tag of new Set(source.match(/<[a-z][^<>]{0,400}/gi))) {
    const name = /\bclass\s*=\s*["']?\s*([^\s"']+)/i.exec(tag)?.[1];
    const shape = name ? `${tag.split(/\s/, 1)[0]}.${name}` : tag.replace(/\s*=\s*("[^"]*"?|'[^']*'?|\S*)/g, '');
    skeleton.add(shape.replace(/\d+/g, '').toLowerCase());
  }
  return skeleton;
}

/** Whether every page has the markup that most have, so that none can be of another layout. */
export function areOneLayout(sources: string[]): boolean {
  const skeletons = sources.map((source) => skeletonOf(source.slice(0, READ_LENGTH)));
  const counts = countAll(skeletons.flatMap((skeleton) => [...skeleton]));
  const core = [...counts.keys()].filter((shape) => 2 * counts.get(shape)! >= skeletons.length);
  return skeletons.every((skeleton) => core.filter((shape) => !skeleton.has(shape)).length < LACKS_SOME * core.length);
}

export class LayoutJudge {
  private readonly skeletons = new Map<number, Set<string>>();

  constructor(private readonly bytesOf: (page: number) => Buffer) {}

  /** Whether `pages` are laid out otherwise than nearly all of `others`. */
  differ(pages: number[], others: number[]): boolean {
    const own = this.sampled(pages);
    const counts = countAll(own.flatMap((skeleton) => [...skeleton]));
    const core = [...counts.keys()].filter((shape) => counts.get(shape)! >= CORE_SUPPORT * own.length);
    const verdicts = this.sampled(others).map((other) => {
      const lacks = core.filter((shape) => !other.has(shape)).length / core.length;
      const owns = [...other].filter((shape) => !counts.has(shape)).length / other.size;
      return lacks >= LACKS_MOST || (lacks >= LACKS_SOME && owns >= OWNS_SOME && lacks + owns >= DIFFERS_MUCH);
    });
    return verdicts.length > 0 && verdicts.filter(Boolean).length >= AGREEMENT * verdicts.length;
  }

  private sampled(pages: number[]): Set<string>[] {
    return sample(pages, SIDE_SAMPLE).map((page) =>
      getOrSet(this.skeletons, page, () => skeletonOf(this.bytesOf(page).toString('latin1', 0, READ_LENGTH))),
    );
  }
}
