export function Toggle({ label, state: [on, set] }: { label: string; state: [boolean, (on: boolean) => void] }) {
  return (
    <label><input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />{label}</label>
  );
}
