import { lazy, Suspense } from 'react';
import type { ContentFormat } from '@/lib/content/model.ts';
import { Empty } from '../../ui/index.ts';

const Markdown = lazy(async () => ({ default: (await import('../../ui/markdown.tsx')).Markdown }));

interface PageTextProps {
  title: string;
  body: string;
  format: ContentFormat;
}

export function PageText({ title, body, format }: PageTextProps) {
  return (
    <article dir="auto" className="flex flex-col gap-2 p-4 leading-relaxed wrap-anywhere">
      {title && <h3 className="text-lg leading-snug font-semibold">{title}</h3>}
      {!body && <Empty title="Nothing was kept">Look under Removed for text that should stay.</Empty>}
      {format === 'markdown' ? (
        <Suspense>
          <Markdown text={body} />
        </Suspense>
      ) : (
        body.split('\n').map((line, index) => (
          <p key={index} className="whitespace-pre-wrap">
            {line}
          </p>
        ))
      )}
    </article>
  );
}
