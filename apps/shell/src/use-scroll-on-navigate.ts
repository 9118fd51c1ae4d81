import { useEffect, useEffectEvent } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/** Starts a newly opened page at its top or its anchor. Back and Forward are left to the browser. */
export function useScrollOnNavigate() {
  const { pathname, hash } = useLocation();
  const isHistoryMove = useNavigationType() === NavigationType.Pop;
  const onArrival = useEffectEvent(() => {
    if (isHistoryMove) return;
    const anchor = hash ? document.getElementById(hash.slice(1)) : null;
    if (anchor) anchor.scrollIntoView();
    else window.scrollTo({ top: 0, behavior: 'instant' });
  });

  useEffect(() => onArrival(), [pathname, hash]);
}
