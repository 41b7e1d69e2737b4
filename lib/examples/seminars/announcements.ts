/** Made-up announcements of talks, in the many styles that people write them in, with their values marked. */
import { mark } from '../../evaluation/marked-page.ts';
import { Dice } from '../dice.ts';

export const FIELDS = ['speaker', 'start', 'end', 'place'];

const TOPIC =
  '{Measuring|Modelling|Rethinking|A short history of|New evidence on|What we can learn from} {tidal marshes|sparse matrices|medieval tolls|bird song|glass fatigue|queues at ports|sleep in bees|river ice}';
const ROOMS = [
  '{Alder Hall|Fenwick House|Marlow Building|Quarry Annex} {101-480}',
  'Room {11-96}, {Alder Hall|Tern Library|Old Mill}',
  '{Orchard|Lantern|Harbour|Senate} {Room|Theatre|Auditorium}',
];
const ASIDES = [
  'Tea will be served at {tea} in the foyer.',
  'To meet the speaker, write to {host}.',
  'All are welcome, and no booking is needed.',
  'This is joint work with {colleague}.',
  'The talk assumes no background in the subject.',
  'Slides will be posted afterwards.',
];
const STYLES = [
  '{series}\n\nSpeaker: {speaker}\n         {home}\nTitle:   {topic}\nDate:    {day}\nTime:    {hours}\nPlace:   {place}\nHost:    {host}',
  'WHO:    {speaker}, {home}\nWHAT:   {topic}\nWHEN:   {day}, {hours}\nWHERE:  {place}',
  '            {series}\n\n            {topic}\n\n            {speaker}\n            {home}\n\n            {day}\n            {hours}\n            {place}',
  'Dear all,\n\n{speaker} of {home} will {speak on|present|talk about}\n"{topic}" on {day} at {hours} in {place}.',
  'This week we {welcome|hear from} {speaker} ({home}).\nThe subject is "{topic}". We meet in {place}\non {day}, {hours}.',
  'A reminder that the talk by {speaker} is on {day}\nat {hours}. The room is still to be confirmed.',
];

function hoursOf(dice: Dice): { hours: string; tea: string } {
  const [hour, minutes, half] = [dice.between(2, 5), dice.pick(['00', '15', '30']), dice.pick([' PM', ' pm', 'pm'])];
  const clock = (at: number) => `${at}:${minutes}${half}`;
  const end = dice.chance(0.5) ? `${dice.pick([' - ', ' to '])}${mark('end', clock(hour + 1))}` : '';
  return { hours: mark('start', clock(hour)) + end, tea: `${hour - 1}:45${half}` };
}

function announcement(dice: Dice): string {
  const facts = {
    ...hoursOf(dice),
    speaker: mark('speaker', dice.phrase('{||Dr. |Professor }') + dice.personName()),
    place: mark('place', dice.phrase(dice.pick(ROOMS))),
    host: dice.personName(),
    colleague: dice.personName(),
    topic: dice.phrase(TOPIC),
    series: dice.phrase('{Ecology|Computing|History|Materials} {Seminar|Colloquium|Lunch Talk}'),
    home: dice.phrase('{Northmere|Eastwick|Calder|Saltby} {University|Institute|College}'),
    day: dice.phrase('{Monday|Tuesday|Wednesday|Thursday} {1-28} {March|April|October|November}'),
  };
  const header = dice.phrase('From: {colleague}\nSent: {8-11}:{10-59}\nSubject: {series}', {
    ...facts,
    colleague: dice.personName(),
  });
  const asides = dice.several(ASIDES, dice.between(1, 3)).join('\n');
  return `${header}\n\n${dice.phrase(`${dice.pick(STYLES)}\n\n${asides}`, facts)}\n`;
}

export function markedAnnouncements(count: number): { name: string; source: string }[] {
  const dice = new Dice(7);
  return Array.from({ length: count }, (_, index) => ({
    name: `talk-${String(index + 1).padStart(3, '0')}.txt`,
    source: announcement(dice),
  }));
}
