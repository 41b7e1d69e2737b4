'use client';

import { MutationCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { Tooltip } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Toaster, toast } from 'sonner';
import { isOffline } from './api.ts';

const RETRY_MS = 1500;

const TOAST_STYLE = {
  background: 'var(--color-raised)',
  borderColor: 'var(--color-line-strong)',
  color: 'var(--color-ink)',
  fontFamily: 'var(--font-sans)',
  padding: '10px 14px',
};

const TOAST_BUTTON_STYLE = { background: 'var(--color-ink)', color: 'var(--color-canvas)' };

function makeClient() {
  return new QueryClient({
    mutationCache: new MutationCache({ onError: (error) => toast.error(error.message) }),
    defaultOptions: {
      // The server is usually on this machine, so the browser's idea of being offline is beside the point.
      mutations: { networkMode: 'always' },
      queries: {
        networkMode: 'always',
        // Results and pages are named by their content and never change.
        staleTime: Infinity,
        gcTime: 60_000,
        retry: (_count, error) => isOffline(error),
        retryDelay: RETRY_MS,
      },
    },
  });
}

export function Providers({ children }: { children: ReactNode }) {
  const [client] = useState(makeClient);
  return (
    <QueryClientProvider client={client}>
      <Tooltip.Provider delayDuration={400}>{children}</Tooltip.Provider>
      <Toaster position="bottom-left" toastOptions={{ style: TOAST_STYLE, actionButtonStyle: TOAST_BUTTON_STYLE }} />
    </QueryClientProvider>
  );
}
