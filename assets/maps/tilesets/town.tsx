<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="town" tilewidth="16" tileheight="16" tilecount="1440" columns="32">
 <image source="town.png" width="512" height="720"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid" probability="0.03"/>
 <tile id="81" type="solid" probability="0.03"/>
 <tile id="82" type="solid" probability="0.03"/>
 <tile id="83" type="solid" probability="0.03"/>
 <tile id="84" type="solid" probability="0.03"/>
 <tile id="85" type="solid" probability="0.03"/>
 <tile id="86" type="solid" probability="0.03"/>
 <tile id="87" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="88" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="89" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="90" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="105" type="solid"/>
 <tile id="106" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid" probability="0.03"/>
 <tile id="112" type="solid" probability="0.03"/>
 <tile id="113" type="solid" probability="0.03"/>
 <tile id="114" type="solid" probability="0.03"/>
 <tile id="115" type="solid" probability="0.03"/>
 <tile id="116" type="solid" probability="0.03"/>
 <tile id="117" type="solid" probability="0.03"/>
 <tile id="118" type="solid" probability="0.03"/>
 <tile id="119" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="2" y="9" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="120" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="7"/>
  </objectgroup>
 </tile>
 <tile id="121" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="122" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="9" y="2" width="7" height="12"/>
  </objectgroup>
 </tile>
 <tile id="128" type="solid"/>
 <tile id="129" type="solid"/>
 <tile id="130" type="solid"/>
 <tile id="131" type="solid"/>
 <tile id="132" type="solid"/>
 <tile id="133" type="solid"/>
 <tile id="134" type="solid"/>
 <tile id="135" type="solid"/>
 <tile id="136" type="solid"/>
 <tile id="137" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="solid"/>
 <tile id="141" type="solid"/>
 <tile id="142" type="solid"/>
 <tile id="143" type="solid"/>
 <tile id="144" type="solid"/>
 <tile id="145" type="solid"/>
 <tile id="146" type="solid"/>
 <tile id="147" type="solid"/>
 <tile id="148" type="solid"/>
 <tile id="149" type="solid"/>
 <tile id="150" type="solid"/>
 <tile id="151" type="solid"/>
 <tile id="152" type="solid"/>
 <tile id="153" type="solid"/>
 <tile id="154" type="solid"/>
 <tile id="155" type="solid"/>
 <tile id="156" type="solid"/>
 <tile id="157" type="solid"/>
 <tile id="158" type="solid"/>
 <tile id="159" type="solid"/>
 <tile id="160" type="solid"/>
 <tile id="161" type="solid"/>
 <tile id="162" type="solid"/>
 <tile id="163" type="solid"/>
 <tile id="164" type="solid"/>
 <tile id="165" type="solid"/>
 <tile id="166" type="solid"/>
 <tile id="167" type="solid"/>
 <tile id="168" type="solid"/>
 <tile id="169" type="solid"/>
 <tile id="170" type="solid"/>
 <tile id="171" type="solid"/>
 <tile id="172" type="solid"/>
 <tile id="173" type="solid"/>
 <tile id="174" type="solid"/>
 <tile id="175" type="solid"/>
 <tile id="176" type="solid"/>
 <tile id="177" type="solid"/>
 <tile id="178" type="solid"/>
 <tile id="179" type="solid"/>
 <tile id="180" type="solid"/>
 <tile id="181" type="solid"/>
 <tile id="182" type="solid"/>
 <tile id="183" type="solid"/>
 <tile id="184" type="solid"/>
 <tile id="185" type="solid"/>
 <tile id="186" type="solid"/>
 <tile id="187" type="solid"/>
 <tile id="188" type="solid"/>
 <tile id="189" type="solid"/>
 <tile id="190" type="solid"/>
 <tile id="191" type="solid"/>
 <tile id="192" type="solid"/>
 <tile id="193" type="solid"/>
 <tile id="194" type="solid"/>
 <tile id="195" type="solid"/>
 <tile id="196" type="solid"/>
 <tile id="197" type="solid"/>
 <tile id="198" type="solid"/>
 <tile id="199" type="solid"/>
 <tile id="200" type="solid"/>
 <tile id="201" type="solid"/>
 <tile id="202" type="solid"/>
 <tile id="203" type="solid"/>
 <tile id="204" type="solid"/>
 <tile id="205" type="solid"/>
 <tile id="206" type="solid"/>
 <tile id="207" type="solid"/>
 <tile id="208" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="209" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="210" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="211" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="212" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="213" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="214" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="215" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="216" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="217" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="218" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="219" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="220" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="221" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="222" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="223" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="224" type="solid"/>
 <tile id="225" type="solid"/>
 <tile id="226" type="solid"/>
 <tile id="227" type="solid"/>
 <tile id="228" type="solid"/>
 <tile id="229" type="solid"/>
 <tile id="230" type="solid"/>
 <tile id="231" type="solid"/>
 <tile id="232" type="solid"/>
 <tile id="233" type="solid"/>
 <tile id="234" type="solid"/>
 <tile id="235" type="solid"/>
 <tile id="236" type="solid"/>
 <tile id="237" type="solid"/>
 <tile id="238" type="solid"/>
 <tile id="239" type="solid"/>
 <tile id="240" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="241" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="242" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="243" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="244" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="245" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="246" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="247" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="248" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="249" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="250" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="251" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="252" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="253" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="254" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="255" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="256" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="257" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="258" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="259" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="260" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="261" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="262" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="263" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="264" type="solid"/>
 <tile id="265" type="solid"/>
 <tile id="266" type="solid"/>
 <tile id="267" type="solid"/>
 <tile id="268" type="solid"/>
 <tile id="269" type="solid"/>
 <tile id="270" type="solid"/>
 <tile id="271" type="solid"/>
 <tile id="272" type="solid"/>
 <tile id="273" type="solid"/>
 <tile id="274" type="solid"/>
 <tile id="275" type="solid"/>
 <tile id="276" type="solid"/>
 <tile id="277" type="solid"/>
 <tile id="278" type="solid"/>
 <tile id="279" type="solid"/>
 <tile id="280" type="solid"/>
 <tile id="281" type="solid"/>
 <tile id="282" type="solid"/>
 <tile id="283" type="solid"/>
 <tile id="284" type="solid"/>
 <tile id="285" type="solid"/>
 <tile id="286" type="solid"/>
 <tile id="287" type="solid"/>
 <tile id="288" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="289" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="290" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="291" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="292" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="293" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="294" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="295" type="solid">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 0,0 16,8 16,16"/></object>
  </objectgroup>
 </tile>
 <tile id="296" type="solid"/>
 <tile id="297" type="solid"/>
 <tile id="298" type="solid"/>
 <tile id="299" type="solid"/>
 <tile id="300" type="solid"/>
 <tile id="301" type="solid"/>
 <tile id="302" type="solid"/>
 <tile id="303" type="solid"/>
 <tile id="304" type="solid"/>
 <tile id="305" type="solid"/>
 <tile id="306" type="solid"/>
 <tile id="307" type="solid"/>
 <tile id="308" type="solid"/>
 <tile id="309" type="solid"/>
 <tile id="310" type="solid"/>
 <tile id="311" type="solid"/>
 <tile id="312" type="solid"/>
 <tile id="313" type="solid"/>
 <tile id="314" type="solid"/>
 <tile id="315" type="solid"/>
 <tile id="316" type="solid"/>
 <tile id="317" type="solid"/>
 <tile id="318" type="solid"/>
 <tile id="319" type="solid"/>
 <tile id="320" type="solid"/>
 <tile id="321" type="solid"/>
 <tile id="322" type="solid"/>
 <tile id="323" type="solid"/>
 <tile id="324" type="solid"/>
 <tile id="325" type="solid"/>
 <tile id="326" type="solid"/>
 <tile id="327" type="solid"/>
 <tile id="328" type="solid"/>
 <tile id="329" type="solid"/>
 <tile id="330" type="solid"/>
 <tile id="331" type="solid"/>
 <tile id="332" type="solid"/>
 <tile id="333" type="solid"/>
 <tile id="334" type="solid"/>
 <tile id="335" type="solid"/>
 <tile id="336" type="solid"/>
 <tile id="337" type="solid"/>
 <tile id="338" type="solid"/>
 <tile id="339" type="solid"/>
 <tile id="340" type="solid"/>
 <tile id="341" type="solid"/>
 <tile id="342" type="solid"/>
 <tile id="343" type="solid"/>
 <tile id="344" type="solid"/>
 <tile id="345" type="solid"/>
 <tile id="346" type="solid"/>
 <tile id="347" type="solid"/>
 <tile id="348" type="solid"/>
 <tile id="349" type="solid"/>
 <tile id="350" type="solid"/>
 <tile id="351" type="solid"/>
 <tile id="352" type="solid"/>
 <tile id="353" type="solid"/>
 <tile id="354" type="solid"/>
 <tile id="355" type="solid"/>
 <tile id="356" type="solid"/>
 <tile id="357" type="solid"/>
 <tile id="358" type="solid"/>
 <tile id="359" type="solid"/>
 <tile id="360" type="solid"/>
 <tile id="361" type="solid"/>
 <tile id="362" type="solid"/>
 <tile id="363" type="solid"/>
 <tile id="364" type="solid"/>
 <tile id="365" type="solid"/>
 <tile id="366" type="solid"/>
 <tile id="367" type="solid"/>
 <tile id="368" type="solid"/>
 <tile id="369" type="solid"/>
 <tile id="370" type="solid"/>
 <tile id="371" type="solid"/>
 <tile id="372" type="solid"/>
 <tile id="373" type="solid"/>
 <tile id="374" type="solid"/>
 <tile id="375" type="solid"/>
 <tile id="376" type="solid"/>
 <tile id="377" type="solid"/>
 <tile id="378" type="solid"/>
 <tile id="379" type="solid"/>
 <tile id="380" type="solid"/>
 <tile id="381" type="solid"/>
 <tile id="382" type="solid"/>
 <tile id="383" type="solid"/>
 <tile id="384" type="solid"/>
 <tile id="385" type="solid"/>
 <tile id="386" type="solid"/>
 <tile id="387" type="solid"/>
 <tile id="388" type="solid"/>
 <tile id="389" type="solid"/>
 <tile id="390" type="solid"/>
 <tile id="391" type="solid"/>
 <tile id="392" type="solid"/>
 <tile id="393" type="solid"/>
 <tile id="394" type="solid"/>
 <tile id="395" type="solid"/>
 <tile id="396" type="solid"/>
 <tile id="397" type="solid"/>
 <tile id="398" type="solid"/>
 <tile id="399" type="solid"/>
 <tile id="400" type="solid"/>
 <tile id="401" type="solid"/>
 <tile id="402" type="solid"/>
 <tile id="403" type="solid"/>
 <tile id="404" type="solid"/>
 <tile id="405" type="solid"/>
 <tile id="406" type="solid"/>
 <tile id="407" type="solid"/>
 <tile id="408" type="solid"/>
 <tile id="409" type="solid"/>
 <tile id="410" type="solid"/>
 <tile id="411" type="solid"/>
 <tile id="412" type="decor"/>
 <tile id="413" type="decor"/>
 <tile id="414" type="decor"/>
 <tile id="415" type="decor"/>
 <tile id="416" type="solid"/>
 <tile id="417" type="solid"/>
 <tile id="418" type="solid"/>
 <tile id="419" type="solid"/>
 <tile id="420" type="solid"/>
 <tile id="421" type="solid"/>
 <tile id="422" type="solid"/>
 <tile id="423" type="solid"/>
 <tile id="424" type="solid"/>
 <tile id="425" type="solid"/>
 <tile id="426" type="solid"/>
 <tile id="427" type="solid"/>
 <tile id="428" type="solid"/>
 <tile id="429" type="solid"/>
 <tile id="430" type="solid"/>
 <tile id="431" type="solid"/>
 <tile id="432" type="solid"/>
 <tile id="433" type="solid"/>
 <tile id="434" type="solid"/>
 <tile id="435" type="solid"/>
 <tile id="436" type="solid"/>
 <tile id="437" type="solid"/>
 <tile id="438" type="solid"/>
 <tile id="439" type="solid"/>
 <tile id="440" type="solid"/>
 <tile id="441" type="solid"/>
 <tile id="442" type="solid"/>
 <tile id="443" type="solid"/>
 <tile id="444" type="decor"/>
 <tile id="445" type="decor"/>
 <tile id="446" type="decor"/>
 <tile id="447" type="decor"/>
 <tile id="448" type="decor"/>
 <tile id="449" type="decor"/>
 <tile id="450" type="decor"/>
 <tile id="451" type="decor"/>
 <tile id="452" type="decor"/>
 <tile id="453" type="decor"/>
 <tile id="454" type="decor"/>
 <tile id="455" type="decor"/>
 <tile id="456" type="decor"/>
 <tile id="457" type="decor"/>
 <tile id="458" type="decor"/>
 <tile id="459" type="decor"/>
 <tile id="460" type="decor"/>
 <tile id="461" type="decor"/>
 <tile id="462" type="decor"/>
 <tile id="463" type="decor"/>
 <tile id="464" type="decor"/>
 <tile id="465" type="decor"/>
 <tile id="466" type="decor"/>
 <tile id="467" type="decor"/>
 <tile id="468" type="decor"/>
 <tile id="469" type="decor"/>
 <tile id="470" type="decor"/>
 <tile id="471" type="decor"/>
 <tile id="472" type="decor"/>
 <tile id="473" type="decor"/>
 <tile id="474" type="decor"/>
 <tile id="475" type="decor"/>
 <tile id="476" type="decor"/>
 <tile id="477" type="decor"/>
 <tile id="478" type="decor"/>
 <tile id="479" type="decor"/>
 <tile id="480" type="decor"/>
 <tile id="481" type="decor"/>
 <tile id="482" type="decor"/>
 <tile id="483" type="decor"/>
 <tile id="484" type="decor"/>
 <tile id="485" type="decor"/>
 <tile id="486" type="decor"/>
 <tile id="487" type="decor"/>
 <tile id="488" type="decor"/>
 <tile id="489" type="decor"/>
 <tile id="490" type="decor"/>
 <tile id="491" type="decor"/>
 <tile id="492" type="decor"/>
 <tile id="493" type="decor"/>
 <tile id="494" type="decor"/>
 <tile id="495" type="decor"/>
 <tile id="496" type="decor"/>
 <tile id="497" type="decor"/>
 <tile id="498" type="decor"/>
 <tile id="499" type="decor"/>
 <tile id="500" type="decor"/>
 <tile id="501" type="decor"/>
 <tile id="502" type="decor"/>
 <tile id="503" type="decor"/>
 <tile id="504" type="decor"/>
 <tile id="505" type="decor"/>
 <tile id="506" type="decor"/>
 <tile id="507" type="decor"/>
 <tile id="508" type="decor"/>
 <tile id="509" type="decor"/>
 <tile id="510" type="decor"/>
 <tile id="511" type="decor"/>
 <tile id="512" type="decor"/>
 <tile id="513" type="decor"/>
 <tile id="514" type="decor"/>
 <tile id="515" type="decor"/>
 <tile id="516" type="decor"/>
 <tile id="517" type="decor"/>
 <tile id="518" type="decor"/>
 <tile id="519" type="decor"/>
 <tile id="520" type="decor"/>
 <tile id="521" type="decor"/>
 <tile id="522" type="decor"/>
 <tile id="523" type="decor"/>
 <tile id="524" type="decor"/>
 <tile id="525" type="decor"/>
 <tile id="526" type="decor"/>
 <tile id="527" type="decor"/>
 <tile id="528" type="decor"/>
 <tile id="529" type="decor"/>
 <tile id="530" type="decor"/>
 <tile id="531" type="decor"/>
 <tile id="532" type="decor"/>
 <tile id="533" type="decor"/>
 <tile id="534" type="decor"/>
 <tile id="535" type="decor"/>
 <tile id="536" type="oneway">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="537" type="oneway">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="538" type="oneway">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="539" type="oneway">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="540" type="oneway">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="541" type="oneway">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="542" type="oneway">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="543" type="decor">
  <properties>
   <property name="scenery" value="plant"/>
  </properties>
 </tile>
 <tile id="544" type="decor"/>
 <tile id="545" type="decor"/>
 <tile id="546" type="decor"/>
 <tile id="547" type="decor"/>
 <tile id="548" type="decor"/>
 <tile id="549" type="decor"/>
 <tile id="550" type="decor"/>
 <tile id="551" type="decor"/>
 <tile id="552" type="decor"/>
 <tile id="553" type="decor"/>
 <tile id="554" type="decor"/>
 <tile id="555" type="decor"/>
 <tile id="556" type="decor"/>
 <tile id="557" type="decor"/>
 <tile id="558" type="decor"/>
 <tile id="559" type="decor"/>
 <tile id="560" type="decor"/>
 <tile id="561" type="decor"/>
 <tile id="562" type="decor"/>
 <tile id="563" type="decor"/>
 <tile id="564" type="decor"/>
 <tile id="565" type="decor"/>
 <tile id="566" type="decor"/>
 <tile id="567" type="decor"/>
 <tile id="576" type="decor">
  <properties>
   <property name="scenery" value="plant"/>
  </properties>
 </tile>
 <tile id="577" type="decor">
  <properties>
   <property name="scenery" value="plant"/>
  </properties>
 </tile>
 <tile id="578" type="decor">
  <properties>
   <property name="scenery" value="plant"/>
  </properties>
 </tile>
 <tile id="579" type="decor">
  <properties>
   <property name="scenery" value="plant"/>
  </properties>
 </tile>
 <tile id="580" type="decor">
  <properties>
   <property name="scenery" value="plant"/>
  </properties>
 </tile>
 <tile id="581" type="decor"/>
 <tile id="582" type="decor"/>
 <tile id="583" type="decor">
  <properties>
   <property name="scenery" value="root"/>
  </properties>
 </tile>
 <tile id="584" type="decor">
  <properties>
   <property name="scenery" value="root"/>
  </properties>
 </tile>
 <tile id="585" type="decor">
  <properties>
   <property name="scenery" value="root"/>
  </properties>
 </tile>
 <tile id="586" type="decor"/>
 <tile id="587" type="decor"/>
 <tile id="588" type="decor"/>
 <tile id="589" type="decor">
  <properties>
   <property name="scenery" value="plant"/>
  </properties>
 </tile>
 <tile id="590" type="decor">
  <properties>
   <property name="scenery" value="plant"/>
  </properties>
 </tile>
 <tile id="591" type="decor"/>
 <tile id="592" type="decor"/>
 <tile id="593" type="decor"/>
 <tile id="594" type="decor"/>
 <tile id="595" type="decor"/>
 <tile id="596" type="decor"/>
 <tile id="597" type="decor"/>
 <tile id="598" type="decor"/>
 <tile id="599" type="decor"/>
 <tile id="600" type="decor"/>
 <tile id="601" type="decor"/>
 <tile id="602" type="decor"/>
 <tile id="603" type="decor"/>
 <tile id="604" type="decor"/>
 <tile id="605" type="decor"/>
 <tile id="608" type="decor"/>
 <tile id="609" type="decor"/>
 <tile id="610" type="decor"/>
 <tile id="611" type="decor"/>
 <tile id="612" type="decor"/>
 <tile id="613" type="decor"/>
 <tile id="614" type="decor"/>
 <tile id="615" type="decor"/>
 <tile id="616" type="decor"/>
 <tile id="617" type="decor"/>
 <tile id="618" type="decor"/>
 <tile id="619" type="decor"/>
 <tile id="620" type="decor"/>
 <tile id="621" type="decor"/>
 <tile id="622" type="decor"/>
 <tile id="623" type="decor"/>
 <tile id="624" type="decor"/>
 <tile id="625" type="decor"/>
 <tile id="626" type="decor"/>
 <tile id="627" type="decor"/>
 <tile id="628" type="decor"/>
 <tile id="629" type="decor"/>
 <tile id="630" type="decor"/>
 <tile id="631" type="decor"/>
 <tile id="632" type="decor"/>
 <tile id="633" type="decor"/>
 <tile id="634" type="decor"/>
 <tile id="635" type="decor"/>
 <tile id="636" type="decor"/>
 <tile id="637" type="decor"/>
 <tile id="638" type="decor"/>
 <tile id="639" type="decor"/>
 <tile id="640" type="decor"/>
 <tile id="641" type="decor"/>
 <tile id="642" type="decor"/>
 <tile id="643" type="decor"/>
 <tile id="644" type="decor"/>
 <tile id="645" type="decor"/>
 <tile id="646" type="decor"/>
 <tile id="647" type="decor"/>
 <tile id="648" type="decor"/>
 <tile id="649" type="decor"/>
 <tile id="650" type="decor"/>
 <tile id="651" type="decor"/>
 <tile id="652" type="decor"/>
 <tile id="653" type="decor"/>
 <tile id="654" type="decor"/>
 <tile id="655" type="decor"/>
 <tile id="656" type="decor"/>
 <tile id="657" type="decor"/>
 <tile id="658" type="decor"/>
 <tile id="659" type="decor"/>
 <tile id="660" type="decor"/>
 <tile id="661" type="decor"/>
 <tile id="662" type="decor"/>
 <tile id="663" type="decor"/>
 <tile id="664" type="decor"/>
 <tile id="665" type="decor"/>
 <tile id="666" type="decor"/>
 <tile id="667" type="decor"/>
 <tile id="668" type="decor"/>
 <tile id="669" type="decor"/>
 <tile id="670" type="decor"/>
 <tile id="671" type="decor"/>
 <tile id="672" type="decor"/>
 <tile id="673" type="decor"/>
 <tile id="674" type="decor"/>
 <tile id="675" type="decor"/>
 <tile id="676" type="decor"/>
 <tile id="677" type="decor"/>
 <tile id="678" type="decor"/>
 <tile id="679" type="decor"/>
 <tile id="680" type="decor"/>
 <tile id="681" type="decor"/>
 <tile id="682" type="decor"/>
 <tile id="683" type="decor"/>
 <tile id="684" type="decor"/>
 <tile id="685" type="decor"/>
 <tile id="686" type="decor"/>
 <tile id="687" type="decor"/>
 <tile id="688" type="decor"/>
 <tile id="689" type="decor"/>
 <tile id="690" type="decor"/>
 <tile id="691" type="decor"/>
 <tile id="692" type="decor"/>
 <tile id="693" type="decor"/>
 <tile id="694" type="decor"/>
 <tile id="695" type="decor"/>
 <tile id="702" type="decor"/>
 <tile id="703" type="decor"/>
 <tile id="704" type="decor"/>
 <tile id="705" type="decor"/>
 <tile id="706" type="decor"/>
 <tile id="707" type="decor"/>
 <tile id="708" type="decor"/>
 <tile id="709" type="decor"/>
 <tile id="710" type="decor"/>
 <tile id="711" type="decor"/>
 <tile id="712" type="decor"/>
 <tile id="713" type="decor"/>
 <tile id="714" type="decor"/>
 <tile id="715" type="decor"/>
 <tile id="716" type="decor"/>
 <tile id="717" type="decor"/>
 <tile id="718" type="decor"/>
 <tile id="719" type="decor"/>
 <tile id="720" type="decor"/>
 <tile id="721" type="decor"/>
 <tile id="722" type="decor"/>
 <tile id="736" type="decor"/>
 <tile id="737" type="decor"/>
 <tile id="738" type="decor"/>
 <tile id="739" type="decor"/>
 <tile id="740" type="decor"/>
 <tile id="741" type="decor"/>
 <tile id="742" type="decor"/>
 <tile id="743" type="decor"/>
 <tile id="744" type="decor"/>
 <tile id="745" type="decor"/>
 <tile id="746" type="decor"/>
 <tile id="747" type="decor"/>
 <tile id="748" type="decor"/>
 <tile id="749" type="decor"/>
 <tile id="768" type="decor"/>
 <tile id="769" type="decor"/>
 <tile id="770" type="decor"/>
 <tile id="771" type="decor"/>
 <tile id="772" type="decor"/>
 <tile id="773" type="decor"/>
 <tile id="774" type="decor"/>
 <tile id="775" type="decor"/>
 <tile id="776" type="decor"/>
 <tile id="777" type="decor"/>
 <tile id="778" type="decor"/>
 <tile id="779" type="decor"/>
 <tile id="780" type="decor"/>
 <tile id="781" type="decor"/>
 <tile id="800" type="decor"/>
 <tile id="801" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="802" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="803" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="804" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="805" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="806" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="807" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="808" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="809" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="810" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="811" type="decor"/>
 <tile id="812" type="decor"/>
 <tile id="813" type="decor"/>
 <tile id="814" type="decor"/>
 <tile id="815" type="decor"/>
 <tile id="816" type="decor"/>
 <tile id="817" type="decor"/>
 <tile id="818" type="decor"/>
 <tile id="819" type="decor"/>
 <tile id="820" type="decor"/>
 <tile id="821" type="decor"/>
 <tile id="822" type="decor"/>
 <tile id="823" type="solid"/>
 <tile id="824" type="solid"/>
 <tile id="825" type="solid"/>
 <tile id="826" type="solid"/>
 <tile id="827" type="solid"/>
 <tile id="828" type="solid"/>
 <tile id="829" type="solid"/>
 <tile id="830" type="solid"/>
 <tile id="832" type="decor"/>
 <tile id="833" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="834" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="835" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="836" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="837" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="838" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="839" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="840" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="841" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="842" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="843" type="decor"/>
 <tile id="844" type="decor"/>
 <tile id="845" type="decor"/>
 <tile id="846" type="decor"/>
 <tile id="847" type="decor"/>
 <tile id="848" type="decor"/>
 <tile id="849" type="decor"/>
 <tile id="850" type="decor"/>
 <tile id="851" type="decor"/>
 <tile id="852" type="decor"/>
 <tile id="853" type="decor"/>
 <tile id="854" type="decor"/>
 <tile id="855" type="solid"/>
 <tile id="856" type="solid"/>
 <tile id="857" type="solid"/>
 <tile id="858" type="solid"/>
 <tile id="859" type="solid"/>
 <tile id="860" type="solid"/>
 <tile id="861" type="solid"/>
 <tile id="862" type="solid"/>
 <tile id="864" type="decor"/>
 <tile id="865" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="866" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="867" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
  <animation>
   <frame tileid="867" duration="120"/>
   <frame tileid="811" duration="160"/>
   <frame tileid="812" duration="120"/>
   <frame tileid="813" duration="160"/>
  </animation>
 </tile>
 <tile id="868" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="869" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="870" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="871" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="872" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
  <animation>
   <frame tileid="872" duration="120"/>
   <frame tileid="843" duration="160"/>
   <frame tileid="844" duration="120"/>
   <frame tileid="845" duration="160"/>
  </animation>
 </tile>
 <tile id="873" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="874" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="882" type="decor"/>
 <tile id="883" type="decor"/>
 <tile id="897" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="898" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="899" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="900" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="901" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="902" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="903" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="904" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="905" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="906" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="929" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="930" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="931" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="932" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="933" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="934" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="935" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="936" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="937" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="938" type="decor">
  <properties>
   <property name="scenery" value="lamp"/>
  </properties>
 </tile>
 <tile id="960" type="solid"/>
 <tile id="961" type="solid"/>
 <tile id="962" type="solid"/>
 <tile id="963" type="solid"/>
 <tile id="964" type="solid"/>
 <tile id="965" type="solid"/>
 <tile id="966" type="solid"/>
 <tile id="967" type="solid"/>
 <tile id="992" type="solid"/>
 <tile id="993" type="solid"/>
 <tile id="994" type="solid"/>
 <tile id="995" type="solid"/>
 <tile id="996" type="solid"/>
 <tile id="997" type="solid"/>
 <tile id="998" type="solid"/>
 <tile id="999" type="solid"/>
 <tile id="1024" type="solid"/>
 <tile id="1025" type="solid"/>
 <tile id="1026" type="solid"/>
 <tile id="1027" type="solid"/>
 <tile id="1028" type="solid"/>
 <tile id="1029" type="solid"/>
 <tile id="1030" type="solid"/>
 <tile id="1031" type="solid"/>
 <tile id="1032" type="solid"/>
 <tile id="1033" type="solid"/>
 <tile id="1034" type="solid"/>
 <tile id="1035" type="solid"/>
 <tile id="1036" type="solid"/>
 <tile id="1037" type="solid"/>
 <tile id="1038" type="solid"/>
 <tile id="1039" type="solid"/>
 <tile id="1040" type="solid"/>
 <tile id="1041" type="solid"/>
 <tile id="1042" type="solid"/>
 <tile id="1043" type="solid"/>
 <tile id="1044" type="solid"/>
 <tile id="1045" type="solid"/>
 <tile id="1046" type="solid"/>
 <tile id="1047" type="solid"/>
 <tile id="1048" type="decor"/>
 <tile id="1049" type="decor"/>
 <tile id="1050" type="decor"/>
 <tile id="1051" type="decor"/>
 <tile id="1052" type="decor"/>
 <tile id="1053" type="decor"/>
 <tile id="1054" type="decor"/>
 <tile id="1055" type="decor"/>
 <tile id="1056" type="solid"/>
 <tile id="1057" type="solid"/>
 <tile id="1058" type="solid"/>
 <tile id="1059" type="solid"/>
 <tile id="1060" type="solid"/>
 <tile id="1061" type="solid"/>
 <tile id="1062" type="solid"/>
 <tile id="1063" type="solid"/>
 <tile id="1064" type="solid"/>
 <tile id="1065" type="solid"/>
 <tile id="1066" type="solid"/>
 <tile id="1067" type="solid"/>
 <tile id="1068" type="solid"/>
 <tile id="1069" type="solid"/>
 <tile id="1070" type="solid"/>
 <tile id="1071" type="solid"/>
 <tile id="1072" type="solid"/>
 <tile id="1073" type="solid"/>
 <tile id="1074" type="solid"/>
 <tile id="1075" type="solid"/>
 <tile id="1076" type="solid"/>
 <tile id="1077" type="solid"/>
 <tile id="1078" type="solid"/>
 <tile id="1079" type="solid"/>
 <tile id="1080" type="decor"/>
 <tile id="1081" type="decor"/>
 <tile id="1082" type="decor"/>
 <tile id="1083" type="decor"/>
 <tile id="1084" type="decor"/>
 <tile id="1085" type="decor"/>
 <tile id="1086" type="decor"/>
 <tile id="1087" type="decor"/>
 <tile id="1088" type="solid"/>
 <tile id="1089" type="solid"/>
 <tile id="1090" type="solid"/>
 <tile id="1091" type="solid"/>
 <tile id="1092" type="solid"/>
 <tile id="1093" type="solid"/>
 <tile id="1094" type="solid"/>
 <tile id="1095" type="solid"/>
 <tile id="1096" type="solid"/>
 <tile id="1097" type="solid"/>
 <tile id="1098" type="solid"/>
 <tile id="1099" type="solid"/>
 <tile id="1100" type="solid"/>
 <tile id="1101" type="solid"/>
 <tile id="1102" type="solid"/>
 <tile id="1103" type="solid"/>
 <tile id="1104" type="solid"/>
 <tile id="1105" type="solid"/>
 <tile id="1106" type="solid"/>
 <tile id="1107" type="solid"/>
 <tile id="1108" type="solid"/>
 <tile id="1109" type="solid"/>
 <tile id="1110" type="solid"/>
 <tile id="1111" type="solid"/>
 <tile id="1112" type="decor"/>
 <tile id="1113" type="decor"/>
 <tile id="1114" type="decor"/>
 <tile id="1115" type="decor"/>
 <tile id="1116" type="decor"/>
 <tile id="1117" type="decor"/>
 <tile id="1118" type="decor"/>
 <tile id="1119" type="decor"/>
 <tile id="1120" type="solid"/>
 <tile id="1121" type="solid"/>
 <tile id="1122" type="solid"/>
 <tile id="1123" type="solid"/>
 <tile id="1124" type="solid"/>
 <tile id="1125" type="solid"/>
 <tile id="1126" type="solid"/>
 <tile id="1127" type="solid"/>
 <tile id="1128" type="solid"/>
 <tile id="1129" type="solid"/>
 <tile id="1130" type="solid"/>
 <tile id="1131" type="solid"/>
 <tile id="1132" type="solid"/>
 <tile id="1133" type="solid"/>
 <tile id="1134" type="solid"/>
 <tile id="1135" type="solid"/>
 <tile id="1136" type="solid"/>
 <tile id="1137" type="solid"/>
 <tile id="1138" type="solid"/>
 <tile id="1139" type="solid"/>
 <tile id="1140" type="solid"/>
 <tile id="1141" type="solid"/>
 <tile id="1142" type="solid"/>
 <tile id="1143" type="solid"/>
 <tile id="1152" type="solid"/>
 <tile id="1153" type="solid"/>
 <tile id="1154" type="solid"/>
 <tile id="1155" type="solid"/>
 <tile id="1156" type="solid"/>
 <tile id="1157" type="solid"/>
 <tile id="1158" type="solid"/>
 <tile id="1159" type="solid"/>
 <tile id="1160" type="solid"/>
 <tile id="1161" type="solid"/>
 <tile id="1162" type="solid"/>
 <tile id="1163" type="solid"/>
 <tile id="1164" type="solid"/>
 <tile id="1165" type="solid"/>
 <tile id="1166" type="solid"/>
 <tile id="1167" type="solid"/>
 <tile id="1168" type="solid"/>
 <tile id="1169" type="solid"/>
 <tile id="1170" type="solid"/>
 <tile id="1171" type="solid"/>
 <tile id="1172" type="solid"/>
 <tile id="1173" type="solid"/>
 <tile id="1174" type="solid"/>
 <tile id="1175" type="solid"/>
 <tile id="1184" type="solid"/>
 <tile id="1185" type="solid"/>
 <tile id="1186" type="solid"/>
 <tile id="1187" type="solid"/>
 <tile id="1188" type="solid"/>
 <tile id="1189" type="solid"/>
 <tile id="1190" type="solid"/>
 <tile id="1191" type="solid"/>
 <tile id="1192" type="solid"/>
 <tile id="1193" type="solid"/>
 <tile id="1194" type="solid"/>
 <tile id="1195" type="solid"/>
 <tile id="1196" type="solid"/>
 <tile id="1197" type="solid"/>
 <tile id="1198" type="solid"/>
 <tile id="1199" type="solid"/>
 <tile id="1200" type="solid"/>
 <tile id="1201" type="solid"/>
 <tile id="1202" type="solid"/>
 <tile id="1203" type="solid"/>
 <tile id="1204" type="solid"/>
 <tile id="1205" type="solid"/>
 <tile id="1206" type="solid"/>
 <tile id="1207" type="solid"/>
 <tile id="1216" type="solid"/>
 <tile id="1217" type="solid"/>
 <tile id="1218" type="solid"/>
 <tile id="1219" type="solid"/>
 <tile id="1220" type="solid"/>
 <tile id="1221" type="solid"/>
 <tile id="1222" type="solid"/>
 <tile id="1223" type="solid"/>
 <tile id="1224" type="solid"/>
 <tile id="1225" type="solid"/>
 <tile id="1226" type="solid"/>
 <tile id="1227" type="solid"/>
 <tile id="1228" type="solid"/>
 <tile id="1229" type="solid"/>
 <tile id="1230" type="solid"/>
 <tile id="1231" type="solid"/>
 <tile id="1232" type="solid"/>
 <tile id="1233" type="solid"/>
 <tile id="1234" type="solid"/>
 <tile id="1235" type="solid"/>
 <tile id="1236" type="solid"/>
 <tile id="1237" type="solid"/>
 <tile id="1238" type="solid"/>
 <tile id="1239" type="solid"/>
 <tile id="1248" type="solid"/>
 <tile id="1249" type="solid"/>
 <tile id="1250" type="solid"/>
 <tile id="1251" type="solid"/>
 <tile id="1252" type="solid"/>
 <tile id="1253" type="solid"/>
 <tile id="1254" type="solid"/>
 <tile id="1255" type="solid"/>
 <tile id="1256" type="solid"/>
 <tile id="1257" type="solid"/>
 <tile id="1258" type="solid"/>
 <tile id="1259" type="solid"/>
 <tile id="1260" type="solid"/>
 <tile id="1261" type="solid"/>
 <tile id="1262" type="solid"/>
 <tile id="1263" type="solid"/>
 <tile id="1264" type="solid"/>
 <tile id="1265" type="solid"/>
 <tile id="1266" type="solid"/>
 <tile id="1267" type="solid"/>
 <tile id="1268" type="solid"/>
 <tile id="1269" type="solid"/>
 <tile id="1270" type="solid"/>
 <tile id="1271" type="solid"/>
 <tile id="1280" type="solid"/>
 <tile id="1281" type="solid"/>
 <tile id="1282" type="solid"/>
 <tile id="1283" type="solid"/>
 <tile id="1284" type="solid"/>
 <tile id="1285" type="solid"/>
 <tile id="1286" type="solid"/>
 <tile id="1287" type="solid"/>
 <tile id="1288" type="solid"/>
 <tile id="1289" type="solid"/>
 <tile id="1290" type="solid"/>
 <tile id="1291" type="solid"/>
 <tile id="1292" type="solid"/>
 <tile id="1293" type="solid"/>
 <tile id="1294" type="solid"/>
 <tile id="1295" type="solid"/>
 <tile id="1296" type="solid"/>
 <tile id="1297" type="solid"/>
 <tile id="1298" type="solid"/>
 <tile id="1299" type="solid"/>
 <tile id="1300" type="solid"/>
 <tile id="1301" type="solid"/>
 <tile id="1302" type="solid"/>
 <tile id="1303" type="solid"/>
 <tile id="1312" type="solid"/>
 <tile id="1313" type="solid"/>
 <tile id="1314" type="solid"/>
 <tile id="1315" type="solid"/>
 <tile id="1316" type="solid"/>
 <tile id="1317" type="solid"/>
 <tile id="1318" type="solid"/>
 <tile id="1319" type="solid"/>
 <tile id="1320" type="solid"/>
 <tile id="1321" type="solid"/>
 <tile id="1322" type="solid"/>
 <tile id="1323" type="solid"/>
 <tile id="1324" type="solid"/>
 <tile id="1325" type="solid"/>
 <tile id="1326" type="solid"/>
 <tile id="1327" type="solid"/>
 <tile id="1328" type="solid"/>
 <tile id="1329" type="solid"/>
 <tile id="1330" type="solid"/>
 <tile id="1331" type="solid"/>
 <tile id="1332" type="solid"/>
 <tile id="1333" type="solid"/>
 <tile id="1334" type="solid"/>
 <tile id="1335" type="solid"/>
 <tile id="1344" type="decor"/>
 <tile id="1345" type="decor"/>
 <tile id="1346" type="decor"/>
 <tile id="1347" type="decor"/>
 <tile id="1348" type="decor"/>
 <tile id="1349" type="decor"/>
 <tile id="1350" type="decor"/>
 <tile id="1351" type="decor"/>
 <tile id="1352" type="decor"/>
 <tile id="1353" type="decor"/>
 <tile id="1354" type="decor"/>
 <tile id="1355" type="decor"/>
 <tile id="1356" type="decor"/>
 <tile id="1357" type="decor"/>
 <tile id="1358" type="decor"/>
 <tile id="1359" type="decor"/>
 <tile id="1360" type="decor"/>
 <tile id="1361" type="decor"/>
 <tile id="1362" type="decor"/>
 <tile id="1363" type="decor"/>
 <tile id="1364" type="decor"/>
 <tile id="1365" type="decor"/>
 <tile id="1366" type="decor"/>
 <tile id="1367" type="decor"/>
 <tile id="1376" type="decor"/>
 <tile id="1377" type="decor"/>
 <tile id="1378" type="decor"/>
 <tile id="1379" type="decor"/>
 <tile id="1380" type="decor"/>
 <tile id="1381" type="decor"/>
 <tile id="1382" type="decor"/>
 <tile id="1383" type="decor"/>
 <tile id="1384" type="decor"/>
 <tile id="1385" type="decor"/>
 <tile id="1386" type="decor"/>
 <tile id="1387" type="decor"/>
 <tile id="1388" type="decor"/>
 <tile id="1389" type="decor"/>
 <tile id="1390" type="decor"/>
 <tile id="1391" type="decor"/>
 <tile id="1392" type="decor"/>
 <tile id="1393" type="decor"/>
 <tile id="1394" type="decor"/>
 <tile id="1395" type="decor"/>
 <tile id="1396" type="decor"/>
 <tile id="1397" type="decor"/>
 <tile id="1398" type="decor"/>
 <tile id="1399" type="decor"/>
 <tile id="1408" type="decor"/>
 <tile id="1409" type="decor"/>
 <tile id="1410" type="decor"/>
 <tile id="1411" type="decor"/>
 <tile id="1412" type="decor"/>
 <tile id="1413" type="decor"/>
 <tile id="1414" type="decor"/>
 <tile id="1415" type="decor"/>
 <tile id="1416" type="decor"/>
 <tile id="1417" type="decor"/>
 <tile id="1418" type="decor"/>
 <tile id="1419" type="decor"/>
 <tile id="1420" type="decor"/>
 <tile id="1421" type="decor"/>
 <tile id="1422" type="decor"/>
 <tile id="1423" type="decor"/>
 <tile id="1424" type="decor"/>
 <tile id="1425" type="decor"/>
 <tile id="1426" type="decor"/>
 <tile id="1427" type="decor"/>
 <tile id="1428" type="decor"/>
 <tile id="1429" type="decor"/>
 <tile id="1430" type="decor"/>
 <tile id="1431" type="decor"/>
 <wangsets>
  <wangset name="Rock" type="mixed" tile="-1">
   <wangcolor name="Rock" color="#c9714a" tile="-1" probability="1"/>
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="39" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="47" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="49" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="51" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="52" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="53" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="54" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="55" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="56" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="58" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="61" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="62" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="63" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="102" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="79" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="82" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="83" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="84" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="85" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="86" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="116" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="117" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="118" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="960" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="961" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="992" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="993" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="962" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="963" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="994" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="995" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="964" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="965" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="996" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="997" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="966" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="967" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="998" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="999" wangid="1,0,0,0,1,1,1,1"/>
  </wangset>
  <wangset name="Back wall" type="corner" tile="-1">
   <wangcolor name="Back wall" color="#c9714a" tile="-1" probability="1"/>
   <wangtile tileid="412" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="413" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="414" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="415" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="444" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="445" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="446" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="447" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="448" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="449" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="450" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="451" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="480" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="481" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="482" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="483" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="452" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="453" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="454" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="455" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="484" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="485" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="486" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="487" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="456" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="457" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="458" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="459" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="488" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="489" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="490" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="491" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="460" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="461" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="462" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="463" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="492" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="493" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="494" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="495" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="464" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="465" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="466" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="467" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="496" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="497" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="498" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="499" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="468" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="469" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="470" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="471" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="500" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="501" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="502" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="503" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="472" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="473" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="474" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="475" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="504" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="505" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="506" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="507" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="476" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="477" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="478" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="479" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="508" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="509" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="510" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="511" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="512" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="513" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="514" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="515" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="544" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="545" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="546" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="547" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="516" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="517" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="518" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="519" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="548" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="549" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="550" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="551" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="520" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="521" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="522" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="523" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="552" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="553" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="554" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="555" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="524" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="525" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="526" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="527" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="556" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="557" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="558" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="559" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="528" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="529" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="530" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="531" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="560" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="561" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="562" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="563" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="532" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="533" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="534" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="535" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="564" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="565" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="566" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="567" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
