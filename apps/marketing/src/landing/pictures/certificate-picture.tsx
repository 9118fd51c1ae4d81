import { Logo } from '@foothold/ui';
import { BadgeCheck } from 'lucide-react';
import { useSite } from '../../shared/site-context';
import styles from './certificate-picture.module.css';

// It only looks like a QR code: three corner marks and some scattered dots.
const cornerMarks = 'M.5.5h6v6h-6zM14.5.5h6v6h-6zM.5 14.5h6v6h-6z';
const cornerCentres = 'M2 2h3v3H2zM16 2h3v3h-3zM2 16h3v3H2z';
const dottedRows =
  'M8 .5h5v1H8v1h5v1H8v1h5v1H8v1h5v2H0v1h21v1H0v1h21v1H0v1h21v1H8v1h13v1H8v1h13v1H8v1h13v1H8';

export function CertificatePicture() {
  const { brand, courseTitle } = useSite().identity;
  return (
    <div role="img" aria-label="A sample certificate, with a QR code" className={styles.picture}>
      <div className={styles.paper}>
        <Logo name={brand} className={styles.logo} />
        <div>
          <p className={styles.label}>Certificate of Completion</p>
          <p className={styles.name}>Your Name</p>
          <p>has completed the {courseTitle}</p>
        </div>
        <div className={styles.foot}>
          <p className={styles.label}>Sample</p>
          <svg viewBox="0 0 21 21">
            <path d={cornerMarks} fill="none" stroke="currentColor" />
            <path d={cornerCentres} fill="currentColor" />
            <path
              d={dottedRows}
              fill="none"
              stroke="currentColor"
              strokeDasharray="1 2 2 1 1 1 3 2"
            />
          </svg>
        </div>
      </div>
      <p className={styles.verdict}>
        <BadgeCheck size={18} /> Verified
      </p>
    </div>
  );
}
