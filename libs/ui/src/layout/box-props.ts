import type { HTMLAttributes } from 'react';

/** What the components that only wrap their children have in common. */
export interface BoxProps extends HTMLAttributes<HTMLElement> {
  as?:
    | 'div'
    | 'section'
    | 'article'
    | 'aside'
    | 'header'
    | 'footer'
    | 'main'
    | 'nav'
    | 'ul'
    | 'ol'
    | 'li';
}

/** A step of the spacing scale, 4 px each. */
export type Gap = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 8;
