import { renderPage } from '@foothold/testing/web';
import { screen } from '@testing-library/react';
import PdfGuidePage from './pdf-guide-page';

it('lets a visitor view the guide in a new tab, download it, or go back to the course', () => {
  renderPage(<PdfGuidePage />);
  const link = (name) => screen.getByRole('link', { name });

  expect(link('View PDF')).toMatchObject({ pathname: '/api/course/pdf-guide', target: '_blank' });
  expect(link('Download PDF')).toHaveAttribute('download', 'dictionary-attack-guide.pdf');
  expect(link('Back to Course')).toHaveAttribute('href', '/course-content');
});
