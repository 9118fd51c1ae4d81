import { NavLink } from './nav-link';

interface AccountNavProps {
  hasPurchased?: boolean;
  role?: 'learner' | 'admin';
}

/** The tabs of the account's pages, which belong to two apps. */
export function AccountNav({ hasPurchased, role }: AccountNavProps) {
  return (
    <>
      {hasPurchased ? (
        <NavLink to="/dashboard">Dashboard</NavLink>
      ) : (
        <NavLink to="/enroll">Enroll</NavLink>
      )}
      <NavLink to="/profile">Profile</NavLink>
      <NavLink to="/receipts">Receipts</NavLink>
      {role === 'admin' && <NavLink to="/admin">Admin</NavLink>}
    </>
  );
}
