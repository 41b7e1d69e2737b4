import { Suspense } from 'react';
import { NotebookRoute } from '@/components/notebook/notebook-route.tsx';

export default function NotebookPage() {
  return (
    <Suspense>
      <NotebookRoute />
    </Suspense>
  );
}
