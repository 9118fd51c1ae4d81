import { EmptyState, Pagination, Stack, Table, type TableProps } from '@foothold/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from './loaded';
import { SearchForm } from './search-form';
import styles from './searchable-list.module.css';
import { useListQuery } from './use-list-query';

interface SearchableListProps<Row> extends Omit<TableProps<Row>, 'rows'> {
  queryKey: unknown[];
  load: (query: {
    search: string;
    page: number;
  }) => Promise<{ items: Row[]; pageCount: number | null }>;
  searchLabel: string;
  /** More controls, beside the search box. */
  filters?: ReactNode;
}

/** A table with a search box and pages. `empty` is for when there is nothing to search. */
export function SearchableList<Row>(props: SearchableListProps<Row>) {
  const { queryKey, load, searchLabel, filters, empty, ...table } = props;
  const { query, change } = useListQuery();
  const list = useQuery({
    queryKey: [...queryKey, query],
    queryFn: () => load(query),
    placeholderData: keepPreviousData,
  });

  return (
    <Stack>
      <div className={styles.controls}>
        <SearchForm label={searchLabel} pending={list.isPlaceholderData} />
        {filters}
      </div>
      <Loaded query={list}>
        {({ items, pageCount }) => (
          <>
            <Table
              {...table}
              rows={items}
              empty={
                query.search ? <EmptyState title={`Nothing matches “${query.search}”`} /> : empty
              }
            />
            <Pagination
              page={query.page}
              pageCount={pageCount}
              onPageChange={(page) => change({ page: String(page) })}
            />
          </>
        )}
      </Loaded>
    </Stack>
  );
}
