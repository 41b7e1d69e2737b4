import { Component, type ReactNode } from 'react';
import { messageOf } from '@/lib/support/errors.ts';
import { Button, Callout } from '../ui/index.ts';

interface BoundaryProps {
  /** When it changes, drawing is tried again. */
  attempt: unknown;
  children: ReactNode;
}

/** Keeps a fault in drawing one cell from taking the notebook with it. */
export class CellBoundary extends Component<BoundaryProps, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override componentDidUpdate(before: BoundaryProps) {
    if (before.attempt !== this.props.attempt && this.state.message !== undefined) this.retry();
  }

  retry = () => this.setState({ message: undefined });

  override render() {
    if (this.state.message === undefined) return this.props.children;
    return (
      <Callout
        tone="danger"
        title="This cell could not be drawn"
        action={
          <Button size="sm" onClick={this.retry}>
            Try again
          </Button>
        }
      >
        {this.state.message}
      </Callout>
    );
  }
}
