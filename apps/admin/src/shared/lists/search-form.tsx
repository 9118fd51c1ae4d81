import { Button, TextField } from '@foothold/ui';
import { useForm } from 'react-hook-form';
import styles from './searchable-list.module.css';
import { useListQuery } from './use-list-query';

/** Puts what is typed into the address, where `useListQuery` finds it. */
export function SearchForm({ label, pending }: { label: string; pending: boolean }) {
  const { query, change } = useListQuery();
  const { register, handleSubmit, getValues } = useForm({ values: { search: query.search } });

  function showAllOnceEmpty() {
    if (query.search && !getValues('search')) change({ search: '' });
  }

  return (
    <form role="search" className={styles.search} onSubmit={handleSubmit(change)}>
      <TextField
        type="search"
        label={label}
        hideLabel
        placeholder={label}
        maxLength={254}
        {...register('search', { onChange: showAllOnceEmpty })}
      />
      <Button type="submit" variant="secondary" pending={pending}>
        Search
      </Button>
    </form>
  );
}
