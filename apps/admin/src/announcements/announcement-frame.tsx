import type { ReactNode } from 'react';
import { AdminPage } from '../shared/layout/admin-page';

interface AnnouncementFrameProps {
  title: string;
  description?: string;
  children: ReactNode;
}

export function AnnouncementFrame(props: AnnouncementFrameProps) {
  return (
    <AdminPage {...props} parent={{ to: '/admin/announcements', label: 'Announcements' }} narrow />
  );
}
