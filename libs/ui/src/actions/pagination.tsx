import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from './icon-button';
import styles from './pagination.module.css';

export interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pageCount: number;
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
  // A reader stranded past the end of a list that shrank still needs the way back.
  if (pageCount <= 1 && page <= 1) return null;

  return (
    <nav aria-label={label} className={clsx(styles.pagination, className)}>
      <IconButton
        label="Previous page"
        variant="secondary"
        size="sm"
        disabled={page <= 1}
        onClick={() => onPageChange(page - 1)}
      >
        <ChevronLeft />
      </IconButton>
      <span aria-live="polite" aria-atomic="true" className={styles.position}>
        Page {page} of {pageCount}
      </span>
      <IconButton
        label="Next page"
        variant="secondary"
        size="sm"
        disabled={page >= pageCount}
        onClick={() => onPageChange(page + 1)}
      >
        <ChevronRight />
      </IconButton>
    </nav>
  );
}
