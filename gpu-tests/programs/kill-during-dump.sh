# Kills a faulting program while the driver writes its dump, as a launcher does to the other ranks.
"$@" &
pid=$!
while kill -0 "$pid" 2>/dev/null; do
  if [ -n "$(find "$GPU_TRIAGE_DUMP_DIR" -type f -size +1024k)" ]; then
    kill -KILL "$pid"
    break
  fi
  sleep 0.01
done
wait "$pid"
