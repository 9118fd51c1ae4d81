import { Component, type ReactNode } from 'react';

interface Props {
  /** A crash is forgotten when this changes. */
  resetKey: string;
  fallback: ReactNode;
  children: ReactNode;
}

interface State {
  resetKey: string;
  hasCrashed: boolean;
}

export class CrashBoundary extends Component<Props, State> {
  override state = { resetKey: this.props.resetKey, hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State) {
    return resetKey === state.resetKey ? null : { resetKey, hasCrashed: false };
  }

  override render() {
    return this.state.hasCrashed ? this.props.fallback : this.props.children;
  }
}
