import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from './icon-button';
import styles from './pagination.module.css';

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  /** Null when there are more pages than were counted. */
  pageCount: number | null;
  onPageChange: (page: number) => void;
  label?: string;
  className?: string;
}

export function Pagination({
  page,
  pageCount,
  onPageChange,
  label = 'Pagination',
  className,
}: PaginationProps) {
  const lastPage = pageCount ?? Infinity;
  // A reader stranded past the end of a list that shrank still needs the way back.
  if (lastPage <= 1 && page <= 1) return null;

  return (
    <nav aria-label={label} className={clsx(styles.pagination, className)}>
      <IconButton
        label="Previous page"
        variant="secondary"
        size="sm"
        idle={page <= 1}
        onClick={() => onPageChange(Math.max(Math.min(page - 1, lastPage), 1))}
      >
        <ChevronLeft />
      </IconButton>
      <span aria-live="polite" aria-atomic="true" className={styles.position}>
        Page {page}
        {pageCount !== null && ` of ${pageCount}`}
      </span>
      <IconButton
        label="Next page"
        variant="secondary"
        size="sm"
        idle={page >= lastPage}
        onClick={() => onPageChange(page + 1)}
      >
        <ChevronRight />
      </IconButton>
    </nav>
  );
}
