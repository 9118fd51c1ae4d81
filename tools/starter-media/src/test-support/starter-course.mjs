import { join } from 'node:path';
import { readCourse } from '../course.mjs';

export const course = readCourse(join(__dirname, '../../../../content'));
export const videoChapters = course.chapters.filter((chapter) => chapter.video);
