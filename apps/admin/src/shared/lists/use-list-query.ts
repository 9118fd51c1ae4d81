import { useSearchParams } from 'react-router';

/** A list's search and page live in the address, so Back and reload return to the same rows. */
export function useListQuery() {
  const [params, setParams] = useSearchParams();
  const change = (changes: Record<string, string>) =>
    setParams({ ...Object.fromEntries(params), page: '1', ...changes }, { replace: true });

  const page = Math.max(Number.parseInt(params.get('page') ?? '', 10) || 1, 1);
  const query = { search: params.get('search') ?? '', page };
  return { query, params, change };
}
