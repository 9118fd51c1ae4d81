import {
  Button,
  EmptyState,
  Pagination,
  Stack,
  Table,
  TextField,
  type TableProps,
} from '@foothold/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Loaded } from './loaded';
import styles from './searchable-list.module.css';
import { useListQuery } from './use-list-query';

interface SearchableListProps<Row> extends Omit<TableProps<Row>, 'rows'> {
  queryKey: unknown[];
  load: (query: { search: string; page: number }) => Promise<{ items: Row[]; pageCount: number }>;
  searchLabel: string;
  /** More controls, beside the search box. */
  filters?: ReactNode;
}

/** A table with a search box and pages. `empty` is for when there is nothing to search. */
export function SearchableList<Row>(props: SearchableListProps<Row>) {
  const { queryKey, load, searchLabel, filters, empty, ...table } = props;
  const { query, change } = useListQuery();
  const { register, handleSubmit } = useForm({ values: { search: query.search } });
  const list = useQuery({
    queryKey: [...queryKey, query],
    queryFn: () => load(query),
    placeholderData: keepPreviousData,
  });

  return (
    <Stack>
      <div className={styles.controls}>
        <form role="search" className={styles.search} onSubmit={handleSubmit(change)}>
          <TextField
            type="search"
            label={searchLabel}
            hideLabel
            placeholder={searchLabel}
            maxLength={254}
            {...register('search')}
          />
          <Button type="submit" variant="secondary" pending={list.isPlaceholderData}>
            Search
          </Button>
        </form>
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
