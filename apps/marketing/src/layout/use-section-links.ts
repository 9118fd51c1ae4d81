import { useSite } from '../shared/site-context';

/** The landing page's sections. One without content is not on the page, and gets no link. */
export function useSectionLinks() {
  const hasTestimonials = useSite().landing.testimonials.length > 0;
  return [
    { section: 'courses', label: 'Topics', menuLabel: 'Courses' },
    { section: 'features', label: 'Features' },
    ...(hasTestimonials ? [{ section: 'testimonials', label: 'Testimonials' }] : []),
    { section: 'pricing', label: 'Pricing' },
  ];
}
