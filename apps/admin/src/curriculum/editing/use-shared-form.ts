import { useEffect, useState } from 'react';
import { useForm, type DefaultValues, type FieldValues } from 'react-hook-form';
import { useSharedChange } from '../../shared/actions/use-shared-change';
import { changesOf } from '../../shared/forms/changes-of';

interface Edition<Values> {
  version: number;
  values: Values;
}

interface SharedFormOptions<Values> {
  /** The newest that the server is known to hold. Each value is a string, number or boolean. */
  latest: Edition<Values>;
  save: (values: Values, version: number) => Promise<{ version: number }>;
  onSaved?: () => void;
}

export interface Conflict<Values> {
  theirChanges: Partial<Values>;
  /** Saves the fields that were edited here. The others keep what the other editor saved. */
  saveMine: () => void;
  takeTheirs: () => void;
}

/** A form that others may be editing too. What was typed stays until its editor gives it up. */
export function useSharedForm<Values extends FieldValues>(options: SharedFormOptions<Values>) {
  const { latest, save, onSaved } = options;
  const [base, setBase] = useState(latest);
  const form = useForm<Values>({ defaultValues: base.values as DefaultValues<Values> });
  const { isDirty } = form.formState;
  const { reset, getValues } = form;

  const change = useSharedChange(
    async (onto: Edition<Values>) => {
      const typed = { ...getValues() };
      const values = { ...onto.values, ...changesOf(base.values, typed) };
      const { version } = await save(values, onto.version);

      const typedMeanwhile = changesOf(typed, getValues());
      setBase({ version, values });
      reset(values);
      reset({ ...values, ...typedMeanwhile }, { keepDefaultValues: true });
    },
    { onDone: () => onSaved?.() },
  );
  const saveOnto = (edition: Edition<Values>) => form.handleSubmit(() => change.mutate(edition));

  // With nothing typed, there is nothing to lose by following the other editor.
  const isBehind = latest.version > base.version && !change.isPending;
  const [followed, setFollowed] = useState<Values>();
  if (isBehind && !isDirty) follow();
  useEffect(() => followed && reset(followed), [followed, reset]);

  function follow() {
    setBase(latest);
    setFollowed(latest.values);
  }

  function takeTheirs() {
    change.reset();
    follow();
  }

  const conflict: Conflict<Values> | undefined = isBehind
    ? {
        theirChanges: changesOf(base.values, latest.values),
        saveMine: () => void saveOnto(latest)(),
        takeTheirs,
      }
    : undefined;

  return {
    form,
    conflict,
    submit: saveOnto(base),
    change: { ...change, error: conflict ? null : change.error },
  };
}
