export async function stops() {
  return {};
}
