import { gstStates, outsideIndia } from '@foothold/contracts';
import { Card, Select, Stack, TextArea, TextField } from '@foothold/ui';
import { useFormContext } from 'react-hook-form';
import styles from './checkout.module.css';

export interface CheckoutFields {
  name: string;
  address: string;
  state: string;
  gstin: string;
  method: 'card' | 'upi';
}

const indianStates = Object.entries(gstStates)
  .filter(([code]) => code !== outsideIndia)
  .sort(([, a], [, b]) => a.localeCompare(b));

const required = (message: string) => ({
  validate: (value: string) => value.trim() !== '' || message,
});

export function DetailsFields({ asksForState }: { asksForState: boolean }) {
  const { register, formState } = useFormContext<CheckoutFields>();
  const { errors } = formState;

  return (
    <Card>
      <Stack>
        <h2 className={styles.heading}>Your details</h2>
        <TextField
          label="Full name"
          autoComplete="name"
          maxLength={200}
          required
          error={errors.name?.message}
          {...register('name', required('Enter your full name.'))}
        />
        <TextArea
          label="Address"
          hint="It is printed on your receipt."
          autoComplete="street-address"
          rows={3}
          maxLength={400}
          required
          error={errors.address?.message}
          {...register('address', required('Enter your address.'))}
        />
        {asksForState && (
          <>
            <Select
              label="State"
              required
              error={errors.state?.message}
              {...register('state', required('Choose your State.'))}
            >
              <option value="">Choose…</option>
              {indianStates.map(([code, name]) => (
                <option key={code} value={code}>
                  {name}
                </option>
              ))}
              <option value={outsideIndia}>{gstStates[outsideIndia]}</option>
            </Select>
            <TextField
              label="GSTIN (optional)"
              hint="For a business that claims input tax credit."
              mono
              maxLength={15}
              {...register('gstin')}
            />
          </>
        )}
      </Stack>
    </Card>
  );
}
