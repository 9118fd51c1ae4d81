// The part of the router that remotes may use; the linter holds them to this list.
// Sharing the whole package would put its data and framework modes into every first visit.
export {
  Link,
  Navigate,
  NavLink,
  Outlet,
  Route,
  Routes,
  useLocation,
  useMatch,
  useNavigate,
  useNavigationType,
  useParams,
  useSearchParams,
} from 'react-router';
