<!-- @component The words of a moment, along its foot. -->
<script lang="ts">
  const { title, text }: { title: string; text: string } = $props();
</script>

<p><b>{title}</b>{text}</p>

<style>
  p {
    position: absolute;
    inset: auto 0 0;
    padding: 5cqmin 3cqmin 3.5cqmin;
    border-radius: 0 0 var(--radius) var(--radius);
    background: linear-gradient(#0000, #0d0610e6 45%);
    color: #fff4d6;
    font: 700 max(13px, 4cqmin) / 1.2 var(--text);
    text-align: center;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    color: #ffd04d;
    font: 750 7cqmin/1.15 var(--display);
  }
</style>
