/** A step's types, for its cell: `SummaryOf<typeof step>`, with `import type step from '…/step.ts'`. */
import type { ZodType } from 'zod';
import type { Findings } from './step.ts';

export type ParamsOf<S> = S extends { params: ZodType<infer Params> } ? Params : never;

export type ModelOf<S> = S extends { fit(...args: never[]): infer Model } ? Awaited<Model> : never;

export type ResultOf<S> = S extends { apply?(...args: never[]): infer Result } ? Awaited<Result> : never;

export type SummaryOf<S> = S extends { report(context: never): { finish(): infer Found } }
  ? Awaited<Found> extends Findings<infer Summary>
    ? Summary
    : never
  : never;

type QueriesOf<S> = S extends { queries?: infer Queries } ? NonNullable<Queries> : never;

export type QueryName<S> = keyof QueriesOf<S> & string;

export type QueryArgs<S, Name extends QueryName<S>> = QueriesOf<S>[Name] extends { args: ZodType<infer Args> }
  ? Args
  : never;

export type QueryAnswer<S, Name extends QueryName<S>> = QueriesOf<S>[Name] extends {
  answer(...args: never[]): infer Answer;
}
  ? Awaited<Answer>
  : never;
