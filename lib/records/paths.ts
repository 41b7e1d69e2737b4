/** Where in a page something stands, at several levels of detail. Nodes that stand alike share one Path. */
import type { PageNode } from '../page/node.ts';

/** Tags that old pages leave open or use as separators, so that nesting in them says nothing about records. */
const PRESENTATION = new Set(
  'b strong i em u font small big tt code cite mark sub sup s strike nobr wbr center span p form tbody html body'.split(
    ' ',
  ),
);
const MARKS = new Map(
  Object.entries({ b: 'b', strong: 'b', i: 'i', em: 'i', cite: 'i', small: 'small', s: 's', strike: 's' }),
);
const STATE_CLASS =
  /^(?:odd|even|alt|first|last|active|selected|current|clearfix)$|^(?:is|has|js)-|\d{3}|(?:odd|even)$/i;
const STABLE_ID = /^(?!.*\d{3}|(?:.*?-){3}|[A-Z-]+$)(?!(?:.*?\d+\D){3})[A-Za-z_][\w-]*$/;
const ASIDE =
  /^(?:nav|footer|aside)\b|[.#_-](?:nav|navbar|navigation|menu|footer|sidebar|breadcrumbs?|pagination|pager)(?![a-z])/i;
/** Their ids are there to be linked to. */
const NAMED_AFTER_CONTENT = /^(?:section|article|h[2-6]|dt|li|tr)$/;
/** Content, although a wrapper around it may be named after the menu that it also holds. */
const MAIN = /^main\b|[.#](?:main|content)(?:$|[-_])/i;
const PLACE_STEPS = 3;

/** The tag with what best tells it from its neighbours: `span[price]`, `div#main` or `li.result`. */
export function stepOf(element: PageNode): string {
  const { name } = element;
  if (!element.attrs.length || name === 'body' || name === 'html') return name;
  const property = element.attr('itemprop');
  if (property) return `${name}[${property.replace(/\s+/g, ',')}]`;
  const id = NAMED_AFTER_CONTENT.test(name) ? undefined : element.attr('id');
  const stable = element.classes.find((word) => !STATE_CLASS.test(word));
  // A box with a class and an id is often one of a kind, with an id made from its title.
  if (id && STABLE_ID.test(id) && !(stable && name === 'div' && id.includes('-')))
    return `${name}#${id.replace(/\d+/g, '')}`;
  return stable ? `${name}.${stable.replace(/\d+$/, '')}` : name;
}

export class Path {
  /** Whether the element counts in `tags` and `depth`. */
  readonly structural: boolean;
  readonly depth: number;
  /** The structural tags from the root. */
  readonly tags: string;
  /** Emphasis since the last structural tag. */
  readonly marks: string;
  /** In a menu, footer or sidebar. */
  readonly aside: boolean;
  readonly heading: boolean;
  /** The nearest step with an id. */
  private readonly region: string;
  private readonly children = new Map<string, Path>();
  #place: string | undefined;
  #symbol: string | undefined;

  constructor(
    readonly parent: Path | null = null,
    readonly tag = '',
    readonly step = '',
  ) {
    const named = step !== tag && (tag === 'span' || tag === 'p');
    this.structural = parent !== null && (named || !PRESENTATION.has(tag));
    this.depth = (parent?.depth ?? 0) + Number(this.structural);
    const tags = parent?.tags ?? '';
    this.tags = this.structural ? (tags ? `${tags} ${tag}` : tag) : tags;
    const inherited = this.structural && tag !== 'a' ? '' : (parent?.marks ?? '');
    const mark = MARKS.get(tag);
    this.marks = mark && !inherited.includes(`<${mark}>`) ? `${inherited}<${mark}>` : inherited;
    this.aside = ASIDE.test(step) || (!MAIN.test(step) && (parent?.aside ?? false));
    this.heading = (tag !== 'table' && (parent?.heading ?? false)) || /^(?:h[1-6]|th|caption)$/.test(tag);
    this.region = step.includes('#') ? step : (parent?.region ?? '');
  }

  child(tag: string, step: string): Path {
    let path = this.children.get(step);
    if (!path) this.children.set(step, (path = new Path(this, tag, step)));
    return path;
  }

  /** Structure and emphasis: what the same field of two records has in common. */
  get symbol(): string {
    return (this.#symbol ??= /(?:^| )a$/.test(this.tags) ? this.tags : this.tags + this.marks);
  }

  /** The last few steps, after the nearest id. It outlives changes further up the page. */
  get place(): string {
    if (this.#place !== undefined) return this.#place;
    const steps = this.steps(PLACE_STEPS);
    if (this.region && !steps.includes(this.region)) steps.unshift(this.region);
    return (this.#place = steps.join(' '));
  }

  /** The last steps, outermost first. */
  steps(count: number): string[] {
    return count && this.parent ? [...this.parent.steps(count - 1), this.step] : [];
  }
}
