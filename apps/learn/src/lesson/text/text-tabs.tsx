import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from './text-tabs.module.css';

interface TextTabsProps {
  /** By tab name. An empty panel gets no tab. */
  panels: Record<string, ReactNode>;
  /** Shown at the end of the row of tabs. */
  children: ReactNode;
}

export function TextTabs({ panels, children }: TextTabsProps) {
  const id = useId();
  const names = Object.keys(panels).filter((name) => Boolean(panels[name]));
  const [chosen, setChosen] = useState<string>();
  const selected = names.find((name) => name === chosen) ?? names[0];
  if (!selected) return children;

  const moveWithArrows = ({ key }: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const name = names.at((names.indexOf(selected) + step) % names.length);
    setChosen(name);
    document.getElementById(`${id}${name}`)?.focus();
  };

  return (
    <div>
      <div className={styles.row}>
        <div role="tablist" className={styles.tabs}>
          {names.map((name) => (
            <button
              key={name}
              id={`${id}${name}`}
              type="button"
              role="tab"
              aria-selected={name === selected}
              tabIndex={name === selected ? 0 : -1}
              className={styles.tab}
              onClick={() => setChosen(name)}
              onKeyDown={moveWithArrows}
            >
              {name}
            </button>
          ))}
        </div>
        {children}
      </div>
      <div role="tabpanel" aria-labelledby={`${id}${selected}`}>
        {panels[selected]}
      </div>
    </div>
  );
}
