import { ButtonLink } from '@foothold/ui';
import { useSite } from '../shared/site-context';
import styles from './owner-contact.module.css';

export function OwnerContact({ title }: { title: string }) {
  const { brand, ownerName, ownerAddress, contactEmail } = useSite().identity;
  return (
    <section aria-labelledby="owner-contact" className={styles.contact}>
      <div>
        <h2 id="owner-contact">{title}</h2>
        {ownerName && <p>{`${brand} is run by ${ownerName}.`}</p>}
        {ownerAddress && <address>{ownerAddress}</address>}
        {contactEmail ? (
          <p>
            Write to <a href={`mailto:${contactEmail}`}>{contactEmail}</a>, or use the contact form.
          </p>
        ) : (
          <p>Use the contact form, and we will answer by email.</p>
        )}
      </div>
      <ButtonLink to="/#contact" variant="secondary">
        Contact Support
      </ButtonLink>
    </section>
  );
}
