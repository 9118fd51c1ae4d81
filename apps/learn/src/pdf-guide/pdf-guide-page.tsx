import { routeUrl } from '@foothold/contracts';
import {
  ButtonAnchor,
  ButtonLink,
  Cluster,
  PageHeader,
  Prose,
  Stack,
  usePageTitle,
} from '@foothold/ui';
import { ArrowLeft, Download, ExternalLink } from 'lucide-react';
import { LearnFrame } from '../shared/learn-frame';

const guideUrl = routeUrl('GET /api/course/pdf-guide');

export default function PdfGuidePage() {
  usePageTitle('Dictionary attack guide');

  return (
    <LearnFrame width="prose">
      <Stack gap={6} align="start">
        <ButtonLink to="/course-content" variant="secondary" size="sm">
          <ArrowLeft />
          Back to Course
        </ButtonLink>
        <PageHeader eyebrow="PDF guide" title="Dictionary attacks, and how to resist them" />
        <Prose>
          <p>
            A dictionary attack tries the passwords that people are likely to choose. This guide
            explains why that works against weak Wi-Fi passphrases, and how to choose one that it
            will not find.
          </p>
          <p>Test only networks that you own or have written permission to test.</p>
        </Prose>
        <Cluster>
          <ButtonAnchor href={guideUrl} target="_blank" rel="noopener">
            <ExternalLink />
            View PDF
          </ButtonAnchor>
          <ButtonAnchor href={guideUrl} download="dictionary-attack-guide.pdf" variant="secondary">
            <Download />
            Download PDF
          </ButtonAnchor>
        </Cluster>
      </Stack>
    </LearnFrame>
  );
}
