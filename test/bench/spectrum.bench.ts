/** The spectrum beside the plain way to count, templates beside the alternation count, and how clear a peak can be. */
import { markedBy } from '../../lib/frequency/alternation.ts';
import { countSubstrings } from '../../lib/frequency/count.ts';
import { spikeAt } from '../../lib/frequency/peaks.ts';
import { computeSpectrum, sampleByBytes } from '../../lib/frequency/spectrum.ts';
import { DEFAULT_MAX_LENGTH } from '../../lib/frequency/types.ts';
import { Page } from '../../lib/page/page.ts';
import { countAll, increment, sumBy } from '../../lib/support/collections.ts';
import { seededRandom } from '../../lib/support/random.ts';
import { alternationOf, findTemplates, fitSites, pagePattern } from '../../lib/templates/index.ts';
import { timed, type BenchContext } from './harness.ts';

/** A hash map of every substring holds no more than this much text. */
const HASH_MAP_BYTES = 50_000;

const ALPHABETS = [4, 8, 26, 95];
const WIDTHS = [4, 6, 8, 12, 16, 30];
const [PAGES, CONSTANTS, SLOT_LENGTH] = [50, 10, 200];

function countInHashMap(texts: string[]): Map<number, number> {
  const counts = new Map<string, number>();
  for (const text of texts) {
    const characters = [...text];
    characters.forEach((_, start) => {
      let substring = '';
      for (const character of characters.slice(start, start + DEFAULT_MAX_LENGTH))
        increment(counts, (substring += character));
    });
  }
  return countAll(counts.values());
}

async function timeCounting({ pages, report }: BenchContext): Promise<void> {
  const row = (task: string, counted: Page[], ms: number) =>
    report({
      task,
      MB: sumBy(counted, (page) => page.size) / 1e6,
      ms,
      'MB/s': sumBy(counted, (page) => page.size) / 1e3 / ms,
    });
  const all = pages();
  row('spectrum with peaks', all, (await timed(() => computeSpectrum(all))).ms);
  row('spectrum with peaks, one thread', all, (await timed(() => computeSpectrum(all, { threads: 1 }))).ms);
  row('sites', all, (await timed(() => fitSites(all))).ms);
  const few = sampleByBytes(all, HASH_MAP_BYTES).map((page) => Page.from(page.text.slice(0, HASH_MAP_BYTES)));
  const ours = await timed(() => countSubstrings(few, { maxLength: DEFAULT_MAX_LENGTH }));
  const plain = await timed(() => countInHashMap(few.map((page) => page.text)));
  if ([...plain.value].some(([f, V]) => ours.value.distinct.get(f) !== V)) throw new Error('the two counts differ');
  row('count, a few pages', few, ours.ms);
  row('count, a few pages, in a hash map', few, plain.ms);
}

async function compareMarking({ pages, report }: BenchContext): Promise<void> {
  const all = pages();
  const { value, ms } = await timed(() => findTemplates(all));
  report({
    task: 'templates',
    ms,
    templates: value.templates.length,
    'pages covered': 1 - value.unassigned.length / all.length,
  });
  const [largest] = value.templates;
  if (!largest) return;
  const [page] = largest.pages;
  const lengthOf = ({ start, end }: { start: number; end: number }) => end - start;
  const pattern = await timed(() => pagePattern(largest.pages, largest.picks, page));
  const varying = sumBy(pattern.value.slots, ({ values }) => lengthOf(values[0]));
  report({ task: 'pattern', ms: pattern.ms, 'page marked': 1 - varying / page.text.length });
  const alternation = await timed(() => alternationOf(largest.pages));
  const marked = sumBy(markedBy(alternation.value, page.text), lengthOf);
  report({ task: 'alternation count', ms: alternation.ms, 'page marked': marked / page.text.length });
}

/** Random slots between random constants of one width: how far does F(pages) stand out, and is the template found? */
async function measureClarity({ report }: BenchContext): Promise<void> {
  for (const alphabet of ALPHABETS) {
    for (const width of WIDTHS) {
      const random = seededRandom(alphabet * 100 + width);
      const letters = (length: number) =>
        String.fromCharCode(...Array.from({ length }, () => 32 + Math.floor(random() * alphabet)));
      const constants = Array.from({ length: CONSTANTS }, () => letters(width));
      const pages = Array.from({ length: PAGES }, (_, index) =>
        Page.from(constants.map((constant) => constant + letters(SLOT_LENGTH)).join(''), {
          name: `${index}`,
          kind: 'text',
        }),
      );
      const { clarity } = spikeAt((await countSubstrings(pages, { maxLength: DEFAULT_MAX_LENGTH })).distinct, PAGES);
      const found = (await findTemplates(pages)).templates[0]?.pages.length === PAGES;
      report({ task: 'peak clarity', alphabet, width, clarity, found: found ? 'yes' : 'no' });
    }
  }
}

export default async function bench(context: BenchContext): Promise<void> {
  await timeCounting(context);
  await compareMarking(context);
  if (context.full) await measureClarity(context);
}
