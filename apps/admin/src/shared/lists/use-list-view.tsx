import { Select } from '@foothold/ui';
import { useListQuery } from './use-list-query';

interface ListView<Show> {
  show: Show;
  label: string;
  /** What the list says when this view has no rows. */
  empty: string;
}

/** The view that the address names, or else the first, and the control that chooses another. */
export function useListView<Show extends string>(
  views: readonly [ListView<Show>, ...ListView<Show>[]],
) {
  const { params, change } = useListQuery();
  const view = views.find(({ show }) => show === params.get('show')) ?? views[0];

  const viewChoice = (
    <Select
      label="Show"
      hideLabel
      value={view.show}
      onChange={({ target }) => change({ show: target.value })}
    >
      {views.map(({ show, label }) => (
        <option key={show} value={show}>
          {label}
        </option>
      ))}
    </Select>
  );
  return { ...view, viewChoice };
}
