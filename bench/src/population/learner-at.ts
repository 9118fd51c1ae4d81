import { createHash } from 'node:crypto';

export interface Learner {
  id: string;
  email: string;
  name: string;
  password: string;
  /** The value of the `session` cookie of a login that is still open. */
  sessionSecret: string;
}

export const sharedPassword = 'a long benchmark passphrase';

/** Learners up to this number have the course, and can start an exam attempt at once. */
export const candidateCount = 4000;

const givenNames =
  `Aarav Aditi Akash Amrita Ananya Anil Arjun Asha Bhavna Chetan Deepa Dev Divya Farah
  Gaurav Geeta Harpreet Imran Isha Jatin Joseph Kabir Kavya Kiran Lakshmi Madhav Manoj Maria Meera
  Mohit Nandini Naveen Neha Nikhil Omkar Pooja Pranav Priya Rahul Rekha Rohan Sahil Sana Shreya
  Simran Suresh Tanvi Tarun Uma Varun Vikram Yash Zoya`.split(/\s+/);

const familyNames = `Agarwal Ahmed Banerjee Bhat Bose Chauhan Chopra Das Desai Dutta Fernandes Ghosh
  Gill Gowda Gupta Hegde Iyer Jain Joshi Kapoor Khan Kulkarni Kumar Malhotra Mehta Menon Mishra
  Mukherjee Naidu Nair Pandey Patel Patil Pillai Qureshi Rao Reddy Roy Saxena Shah Sharma Shetty
  Singh Thomas Tiwari Verma Yadav`.split(/\s+/);

const domains = ['example.com', 'example.net', 'example.org'];

const inTurn = (choices: string[], n: number) => choices[n % choices.length] ?? '';

/** The same learner at every size of population. They are numbered from 1, oldest first. */
export function learnerAt(n: number): Learner {
  const digest = createHash('sha256').update(`learner ${n}`).digest('hex');
  const given = inTurn(givenNames, n);
  const family = inTurn(familyNames, n);
  return {
    id: digest.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5'),
    email: `${given}.${family}${n}@${inTurn(domains, n)}`.toLowerCase(),
    name: `${given} ${family}`,
    password: sharedPassword,
    sessionSecret: digest,
  };
}
