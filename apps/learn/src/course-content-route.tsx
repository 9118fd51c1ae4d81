import { ChapterDiscussion } from './discussion/chapter-discussion';
import { CourseContentPage } from './lesson/course-content-page';

/** Joins two features, which do not import each other. */
export default function CourseContentRoute() {
  return <CourseContentPage Discussion={ChapterDiscussion} />;
}
