import { useDeferredValue } from 'react';

/** False in rendered HTML and while the browser takes it over; true soon afterwards. */
export const useIsInteractive = () => useDeferredValue(true, false);
