/** The made-up stories of a local paper. Texts are patterns for `Dice.phrase`. */
import { Dice } from '../dice.ts';
import { slugOf } from '../markup.ts';

interface Beat {
  section: string;
  /** What a reader would search for. */
  query: string;
  /** One for each story. */
  headlines: string[];
  sentences: string[];
  points: string[];
  /** The caption and the cell of a table of figures by year. */
  figure: [string, string];
}

export interface Story {
  path: string;
  section: string;
  query: string;
  headline: string;
  author: string;
  /** YYYY-MM-DD. */
  date: string;
  hue: number;
  paragraphs: string[];
  subheading: string;
  quotation: string;
  points: string[];
  table?: { measure: string; rows: [string, string][] };
}

const BEATS: Beat[] = [
  {
    section: 'Transport',
    query: 'ferry',
    headlines: [
      'Night ferry returns to {town}',
      '{town} gets its first electric ferry',
      'Ferry fares frozen for {town} commuters',
      'New pier shortens the {town} crossing',
      'Crew shortage thins the {town} timetable',
      'Bicycles to sail free from {town}',
      '{town} ferry has its busiest summer',
      'Islanders bid to run the {town} boat',
    ],
    sentences: [
      'Passengers from {town} {will see|have been promised|can expect} {a new timetable|a different service|changes on the water} {by|before|from} {month}, the {harbour board|operator|transport committee} {said|confirmed|announced} on {day}.',
      '{About|Nearly|More than} {400-2600} people {make the crossing|use the route|board at the slipway} each week, {many of them nurses and students|most before nine in the morning|a third of them with bicycles}.',
      'The {alternative|only other way round|road journey} {is|means|involves} {22-58} miles {of single-track lanes|over a bridge that shuts in high winds|and two buses}.',
      '{person}, who has {skippered the boat|run the ticket office|commuted by water} for {6-31} years, {doubts that winter sailings will pay|remembers when it carried sheep|thinks the tide tables will have the last word}.',
    ],
    points: [
      'First sailing at {5-7}.{15|30|45}am',
      'A return costs £{4-12}.{20|50|80}',
      'Room for {60-180} passengers and {8-30} bicycles',
    ],
    figure: ['Passengers', '{21000-98000}'],
  },
  {
    section: 'Environment',
    query: 'salt marsh',
    headlines: [
      'Salt marsh takes root at {town}',
      '{town} lets the sea back in',
      'Curlews return to the {town} flats',
      'Oyster reef planned off {town}',
      '{town} farmers paid to flood their fields',
      'Seagrass survey surprises {town} divers',
      'Storm tests the new {town} wetland',
      'Otters filmed in the {town} creeks',
    ],
    sentences: [
      '{Volunteers|Ecologists|Wardens} at {town} have {mapped|restored|fenced off} {12-140} hectares of {salt marsh|tidal creek|mudflat} since {month}, {ahead of schedule|despite a wet season|with borrowed equipment}.',
      'The {marsh|new ground|shoreline} {takes the force out of|slows|soaks up} storm tides before they reach {80-640} {homes|houses and shops|properties} {behind the old wall|on the low road|near the quay}.',
      'A {dawn|winter|weekend} count {found|recorded|turned up} {19-74} species of bird, {among them avocets|including a lone spoonbill|with redshank the commonest}.',
      '{person}, whose family {grazed cattle|cut reeds|set eel traps} there for {three|four|five} generations, {was against the scheme at first|now leads the guided walks|keeps a diary of the tides}.',
    ],
    points: ['{2-9} km of new footpath', '{3000-18000} seedlings planted by hand', 'Water sampled at {5-24} points'],
    figure: ['Wading birds counted', '{700-5200}'],
  },
  {
    section: 'Business',
    query: 'market',
    headlines: [
      '{town} market hall fills its last stall',
      'Bakers take over the old {town} bank',
      '{town} boatyard hires apprentices again',
      'Rents divide traders in {town}',
      'A cheese co-operative opens in {town}',
      '{town} tries a Sunday market',
      'Repair shops thrive on {town} high street',
      'Fish auction goes online at {town}',
    ],
    sentences: [
      '{Traders|Shopkeepers|Small firms} in {town} {reported|counted|described} their {best|busiest|steadiest} {month} in {4-15} years, {helped by fine weather|as visitors stayed longer|although costs keep rising}.',
      '{Only|Just|No more than} {3-11} units {stand empty|are to let|remain boarded up} around the market, {down from|against|compared with} {14-29} {when the bypass opened|after the floods|five years ago}.',
      '{Short leases|Shared kitchens|Low starting rents} have {drawn in|tempted|made room for} {a knife grinder and two potters|a Syrian bakery|people who used to sell from home}.',
      '{person}, who {left teaching|sold a van|came home from Leeds} to {start out|open up|take a pitch}, now employs {2-14} people and {has yet to take a holiday|is looking for a second oven|ships as far as Oslo}.',
    ],
    points: ['{9-60} jobs created', 'Pitches from £{12-35} a day', 'Footfall up {4-27}% on last year'],
    figure: ['Businesses trading', '{48-210}'],
  },
  {
    section: 'Education',
    query: 'school',
    headlines: [
      '{town} pupils launch a weather balloon',
      'Village school in {town} wins a reprieve',
      '{town} puts swimming back on the timetable',
      'Evening classes sell out in {town}',
      'School kitchen in {town} grows its own',
      '{town} robot team reaches the final',
      'A later bell for {town} teenagers',
      'Grandparents join {town} reading hour',
    ],
    sentences: [
      '{Teachers|Governors|Parents} at the school in {town} say that a {trial|project|scheme} begun in {month} has {outgrown its classroom|changed the mood of the place|drawn visitors from other counties}.',
      '{Some|Around|At least} {35-320} {children|pupils|learners} {have taken part|signed up|are involved}, and {there is a waiting list|attendance has risen|the caretaker has joined in}.',
      'The {money|first grant|equipment} came from {a sponsored row|a former pupil|the wind farm fund}, {topped up by|along with|followed by} £{900-7500} from {cake sales|the parish|a quiz night}.',
      '{person}, {the head of science|a classroom assistant|the deputy head}, {expected it to last a term|is writing it up for other schools|credits the quietest children in the year}.',
    ],
    points: ['{2-5} sessions a week', '{6-28} adult volunteers', 'Open to ages {5-9} to {12-18}'],
    figure: ['Pupils on the roll', '{90-640}'],
  },
  {
    section: 'Culture',
    query: 'festival',
    headlines: [
      'Lantern festival lights up {town}',
      '{town} cinema reopens after a long interval',
      'Lost sea songs found in a {town} attic',
      'A mural divides opinion in {town}',
      '{town} stages an opera on the beach',
      'Book festival outgrows {town} library',
      '{town} brass band turns a hundred',
      'Net loft becomes a gallery for {town}',
    ],
    sentences: [
      '{A crowd of|An audience of|Some} {150-3800} {gathered|turned out|braved the drizzle} in {town} on {day} for {the opening night|the first weekend of the festival|an event two years in the making}.',
      'The {programme|season|bill} runs until {month} and {takes in|finds room for|ends with} {a midnight ceilidh|silent films with a live organ|poetry in the lifeboat shed}.',
      '{Most of the|Nearly all the|The best of the} {costumes|sets|posters} were {made|put together|painted} {from old sailcloth|in a borrowed barn|by night-shift workers at the cannery}.',
      '{person}, the {director|organiser|curator}, {first had the idea on a delayed train|has not slept much since Easter|wants next year to be smaller and stranger}.',
    ],
    points: ['{11-70} events in {3-12} venues', 'Tickets from £{3-9}', 'Late buses until {10|11}.{15|40}pm'],
    figure: ['Tickets sold', '{1200-14000}'],
  },
];

const TOWNS = 'Aldermouth Brinsea Cockle_Bay Dunwick Eastholm Farthing_Quay Gullhaven Herring_Cross Kelby Marram'
  .split(' ')
  .map((town) => town.replace('_', ' '));
const MONTHS = ['March', 'April', 'June', 'September', 'October', 'November'];
const DAYS = ['Monday', 'Tuesday', 'Thursday', 'Friday', 'Saturday'];
const REPORTERS = ['Maeve Okafor', 'Hugo Lindqvist', 'Keiko Farrow', 'Samir Doyle', 'Carys Iyer', 'Piotr Hale'];
const YEARS = ['2021', '2022', '2023', '2024'];

const QUOTATION =
  '“{Nobody thought it would get this far|We have waited a long time for this|It is a start, and no more than that|People stop me in the street to ask about it|I was wrong, and I am glad of it},” {said|added} {person}. “{Ask me again in a year|The hard part is keeping it going|It belongs to everyone here|Now we need the county to notice|My mother would not have believed it}.”';
const SUBHEADING =
  '{What happens next|How it began|Counting the cost|The view from the quay|Not everyone agrees|A longer story}';
const CLOSING = [
  '{Councillors|Residents|Trustees} in {town} {meet|will vote|are due to hear more} on {2-28} {month}, {in the village hall|at the sailing club|above the library}, {when the accounts will be published|with questions from the floor|and a full room is expected}.',
  '{Critics|Some neighbours|Two former mayors} {question|worry about|have asked for a review of} {the running costs|parking|how the decision was reached}, and {a petition|an open letter|a survey} has {gathered|drawn|collected} {40-900} names.',
];

export function stories(): Story[] {
  const dice = new Dice(23);
  return BEATS.flatMap((beat) => {
    const towns = dice.several(TOWNS, beat.headlines.length);
    return beat.headlines.map((headline, index) => storyOf(dice, beat, headline, towns[index]));
  });
}

function storyOf(dice: Dice, beat: Beat, pattern: string, town: string): Story {
  const say = (text: string) =>
    dice.phrase(text, { town, month: dice.pick(MONTHS), day: dice.pick(DAYS), person: dice.personName() });
  const headline = say(pattern);
  const [lead, ...others] = beat.sentences.map(say);
  const [second, ...rest] = dice.several(others, others.length);
  const [measure, figure] = beat.figure;
  return {
    path: `${slugOf(beat.section)}/${slugOf(headline)}.html`,
    section: beat.section,
    query: beat.query,
    headline,
    author: dice.pick(REPORTERS),
    date: new Date(Date.UTC(2025, 0, dice.between(6, 170))).toISOString().split('T')[0],
    hue: dice.between(150, 260),
    paragraphs: [`${lead} ${second}`, rest.join(' '), dice.several(CLOSING, CLOSING.length).map(say).join(' ')],
    subheading: say(SUBHEADING),
    quotation: say(QUOTATION),
    points: dice.chance(0.6) ? beat.points.map(say) : [],
    table: dice.chance(0.4) ? { measure, rows: YEARS.map((year) => [year, say(figure)]) } : undefined,
  };
}
