select chosen_periods.slot
from srv_frames
inner join chosen_periods on srv_frames.period_start = chosen_periods.period_start
order by srv_frames.frame
