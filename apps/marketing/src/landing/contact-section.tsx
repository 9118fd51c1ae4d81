import { useSite } from '../shared/site-context';
import { ContactForm } from './contact-form';
import styles from './contact-section.module.css';
import { Section } from './section';

export function ContactSection() {
  const { identity, chatUrl, landing } = useSite();
  const { contactEmail, timeZone } = identity;

  const details = (
    <dl className={styles.details}>
      {contactEmail && (
        <div>
          <dt>Email</dt>
          <dd>
            <a href={`mailto:${contactEmail}`}>{contactEmail}</a>
          </dd>
        </div>
      )}
      {chatUrl && (
        <div>
          <dt>Chat</dt>
          <dd>
            <a href={chatUrl} target="_blank" rel="noreferrer">
              Chat with us
            </a>
          </dd>
        </div>
      )}
      {landing.officeHours.length > 0 && (
        <div>
          <dt>Office hours</dt>
          {landing.officeHours.map(({ days, hours }, index) => (
            <dd key={index}>
              <span>{days}</span> {hours}
            </dd>
          ))}
          <dd className={styles.zone}>{timeZone.replaceAll('_', ' ')} time</dd>
        </div>
      )}
    </dl>
  );

  return (
    <Section id="contact" eyebrow="Contact" aside={details}>
      <ContactForm />
    </Section>
  );
}
