import * as z from 'zod';
import { CONTENT_FORMATS, type ContentFormat, type ContentModel } from '../../content/model.ts';

const choice = z.object({
  /** Left out, it holds for every site. */
  site: z.string().optional(),
  selector: z.string().min(1),
  keep: z.boolean(),
});

export const params = z.object({
  format: z.enum(CONTENT_FORMATS).default('text'),
  choices: z.array(choice).default([]),
  /** The sites that the user would rather have read by Readability. */
  readability: z.array(z.string()).default([]),
});

export type Params = z.infer<typeof params>;

export type Model = ContentModel & { format: ContentFormat };
