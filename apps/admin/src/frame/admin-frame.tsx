import { Eyebrow, NavLink as BarLink, PageFrame } from '@foothold/ui';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import styles from './admin-frame.module.css';

export interface NavigationGroup {
  title: string;
  links: { to: string; label: string; icon: ReactNode }[];
}

interface AdminFrameProps {
  navigation: NavigationGroup[];
  children: ReactNode;
}

/** A sidebar on a wide screen; on a narrow one, a row of links that scrolls sideways. */
export function AdminFrame({ navigation, children }: AdminFrameProps) {
  return (
    <PageFrame
      width="full"
      className={styles.frame}
      actions={<BarLink to="/profile">Profile</BarLink>}
    >
      <nav aria-label="Admin" className={styles.navigation}>
        {navigation.map(({ title, links }) => (
          <div key={title} role="group" aria-label={title} className={styles.group}>
            <Eyebrow className={styles.title}>{title}</Eyebrow>
            {links.map(({ to, label, icon }) => (
              <NavLink key={to} to={to} end={to === '/admin'} className={styles.link}>
                {icon}
                {label}
              </NavLink>
            ))}
          </div>
        ))}
      </nav>
      <div className={styles.page}>{children}</div>
    </PageFrame>
  );
}
