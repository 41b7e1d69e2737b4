/** A small made-up recipe site. */
import { Dice } from '../dice.ts';
import { each, slugOf } from '../markup.ts';

const VEGETABLES = ['Leek', 'Squash', 'Fennel', 'Beetroot', 'Celeriac', 'Mushroom'];

/** The last step of each dish. */
const DISHES = {
  soup: 'Add {6-9}00 ml of stock, simmer for {15-30} minutes and {blend until smooth|crush lightly with a fork|serve as it is, with bread}.',
  gratin:
    'Tip into a dish, cover with {cream|breadcrumbs|grated cheese} and bake for {25-45} minutes, until {bubbling|well browned|crisp at the edges}.',
  risotto:
    'Stir in {25-32}0 g of rice, then hot stock a ladle at a time for {16-22} minutes. {Rest it under a lid|Beat in some butter|Finish with lemon}.',
};

const STEPS = [
  '{Slice|Chop|Dice} the {vegetable} {finely|roughly|as evenly as you can} and {salt it well|toss it in oil|set it aside}.',
  '{Soften|Fry|Sweat} it with the {herb} for {6-14} minutes {over a low flame|in your widest pan|without letting it catch}.',
];
const INGREDIENTS = [
  '{3-8}00 g {vegetable}',
  '{2-6} sprigs of {herb}',
  '{2-4} {shallots|small onions|cloves of garlic}',
];
const INTRODUCTION =
  '{My aunt made this|I first ate this|We live on this} {every November|in a station café in Turin|when the garden gives too much}, and {it is better the next day|it needs only one pan|the leftovers freeze well}. {Buy|Choose|Look for} {vegetable} that {feels heavy|still has soil on it|was picked this week}.';

const STYLE = `:root{font:17px/1.7 "Trebuchet MS",sans-serif;color:#3a2a24;background:#fff6ee}
.top,.bottom{padding:1em 8vw;background:#c8553d;color:white}.top strong{margin-right:2em;font-size:1.4em}.top a{margin-right:1em;color:white}
.recipe{max-width:38em;margin:2em auto;padding:1em 2em;border-radius:1em;background:white}.recipe h1,.recipe h3{color:#b3432c}
.timing{display:flex;gap:.6em}.timing dd{margin:0 1em 0 0;font-weight:bold}`;

export function recipePages(): string[] {
  const dice = new Dice(41);
  return VEGETABLES.flatMap((vegetable) =>
    Object.entries(DISHES).map(([dish, lastStep]) => {
      const facts = { vegetable: vegetable.toLowerCase(), herb: dice.pick(['thyme', 'sage', 'dill', 'rosemary']) };
      const items = (patterns: string[]) => each(patterns, (pattern) => `<li>${dice.phrase(pattern, facts)}</li>`);
      const title = `${vegetable} ${dish} with ${facts.herb}`;
      return `<!doctype html><html lang=en><meta charset=utf-8><title>${title} · One Pan Kitchen</title>
<link rel=canonical href=https://one-pan.example/recipes/${slugOf(title)}><style>${STYLE}</style>
<header class=top><strong>One Pan Kitchen</strong><a href=/seasons>In season</a><a href=/quick>Quick suppers</a><a href=/about>About</a></header>
<section class=recipe><h1>${title}</h1>
<dl class=timing><dt>Serves<dd>${dice.between(2, 6)}<dt>Ready in<dd>${dice.between(9, 15) * 5} minutes</dl>
<p>${dice.phrase(INTRODUCTION, facts)}</p>
<h3>You will need</h3><ul>${items(INGREDIENTS)}</ul>
<h3>Method</h3><ol>${items([...STEPS, lastStep])}</ol></section>
<footer class=bottom>Imaginary recipes that nobody has cooked. A new one appears each Sunday.</footer></html>
`;
    }),
  );
}
