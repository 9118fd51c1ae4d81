import { ApiError } from '@foothold/api-client';
import { onlineManager, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';

function createQueryClient() {
  // The library assumes a start online, and would miss the reconnection of a page opened offline.
  onlineManager.setOnline(navigator.onLine);

  return new QueryClient({
    // Phones misreport being online, so every request is tried and a failure is shown.
    defaultOptions: {
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isTemporary,
      },
      mutations: { networkMode: 'always' },
    },
  });
}

export function QueryProvider({ children }: { children: ReactNode }) {
  const [client] = useState(createQueryClient);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
